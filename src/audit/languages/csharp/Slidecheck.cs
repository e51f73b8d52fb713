using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;

/// <summary>
/// Evaluates one call for each board that arrives. runner/wire.rs describes what goes to and fro. The arguments
/// are the variables that the call takes.
/// </summary>
internal static class Slidecheck
{
    private const int Deepest = 6;
    private const BindingFlags Fields = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
    private static readonly BinaryReader Requests = new BinaryReader(Console.OpenStandardInput());
    private static readonly TextWriter Replies = new StreamWriter(Console.OpenStandardOutput());

    /// <summary>For a call whose function takes another type, such as int[,], byte[] or a List.</summary>
    public static T As<T>(Array board) => (T)Converted(typeof(T), board);

    private static object Converted(Type type, object value)
    {
        var items = value as Array;
        if (items == null) return Convert.ChangeType(value, type, CultureInfo.InvariantCulture);
        Type element = type.GetElementType() ?? type.GetGenericArguments()[0];
        if (type.IsArray && type.GetArrayRank() == 2) return Table(element, (int[][])value);
        Array array = Array.CreateInstance(element, items.Length);
        for (int index = 0; index < items.Length; index++) array.SetValue(Converted(element, items.GetValue(index)), index);
        return type.IsInstanceOfType(array) ? array : Activator.CreateInstance(type, new object[] { array });
    }

    private static Array Table(Type element, int[][] grid)
    {
        Array table = Array.CreateInstance(element, grid.Length, grid[0].Length);
        for (int row = 0; row < grid.Length; row++)
        {
            for (int col = 0; col < grid[row].Length; col++) table.SetValue(Converted(element, grid[row][col]), row, col);
        }
        return table;
    }

    /// <summary>Ends the process, so that no handler can pass over what is missing.</summary>
    public static Exception Refusal(string message)
    {
        Console.Error.Write(message);
        Environment.Exit(66);
        return new InvalidOperationException(message);
    }

    /// <summary>Puts the pipes out of reach of the code's prints and reads.</summary>
    public static void Quieten()
    {
        Console.SetIn(TextReader.Null);
        Console.SetOut(TextWriter.Null);
    }

    /// <summary>Top-level statements are the program's start themselves, and hand the call over.</summary>
    public static void Serve(Delegate call, string[] variables) => Serve(call.Method, call.Target, variables);

    private static void Main(string[] variables)
    {
        Quieten();
        var calls = Assembly.GetExecutingAssembly().GetTypes().Select(type => type.GetMethod("SlidecheckCall"));
        Serve(calls.First(method => method != null), null, variables);
    }

    private static void Serve(MethodInfo call, object target, string[] variables)
    {
        Send("ready null");
        while (true) Answer(call, target, variables, ReadIntegers(ReadIntegers(1)[0]));
    }

    /// <summary>When the requests end, so does the process.</summary>
    private static int[] ReadIntegers(int count)
    {
        byte[] bytes = Requests.ReadBytes(count * sizeof(int));
        if (bytes.Length < count * sizeof(int)) Environment.Exit(0);
        var integers = new int[count];
        Buffer.BlockCopy(bytes, 0, integers, 0, bytes.Length);
        return integers;
    }

    private static void Send(string reply)
    {
        Replies.Write("\nslidecheck:" + reply + "\n");
        Replies.Flush();
    }

    private static void Answer(MethodInfo call, object target, string[] variables, int[] request)
    {
        var answers = new List<string>();
        Exception error = null;
        try
        {
            while (answers.Count < request[0])
            {
                object[] values = Array.ConvertAll(variables, variable => ValueOf(variable, request, answers.Count));
                answers.Add(Json(call.Invoke(target, values), 0));
            }
        }
        catch (TargetInvocationException thrown)
        {
            error = thrown.InnerException;
        }
        Send("answers " + List(answers));
        if (error == null) return;
        var lines = error.ToString().Split('\n').TakeWhile(line => !line.Contains("SlidecheckCall")).Take(9);
        Console.Error.Write(string.Join("\n", lines));
        Environment.Exit(1);
    }

    private static object ValueOf(string variable, int[] request, int board)
    {
        int cells = request[1], goal = 3 + request[2], cols = request[goal - 1];
        int start = variable.StartsWith("goal", StringComparison.Ordinal) ? goal : goal + cells * (board + 1);
        switch (variable)
        {
            case "flat":
            case "goal_flat":
                return Slice(request, start, cells);
            case "grid":
            case "goal_grid":
                return Enumerable.Range(0, cells / cols).Select(row => Slice(request, start + row * cols, cols)).ToArray();
            default:
                return variable == "rows" ? request[goal - 2] : cols;
        }
    }

    private static int[] Slice(int[] numbers, int start, int length)
    {
        var slice = new int[length];
        Array.Copy(numbers, start, slice, 0, length);
        return slice;
    }

    private static string Json(object value, int depth)
    {
        if (value == null) return "null";
        if (value is bool) return (bool)value ? "true" : "false";
        Type type = value.GetType();
        string text = Convert.ToString(value, CultureInfo.InvariantCulture);
        if (type.IsPrimitive && !(value is char) && char.IsDigit(text.Last())) return text;
        if (depth < Deepest && value is IEnumerable && !(value is string))
        {
            var items = ((IEnumerable)value).Cast<object>().Select(item => Json(item, depth + 1)).ToList();
            int cols = type.IsArray && type.GetArrayRank() == 2 ? ((Array)value).GetLength(1) : 0;
            if (cols == 0) return List(items);
            return List(Enumerable.Range(0, items.Count / cols).Select(row => List(items.GetRange(row * cols, cols))));
        }
        if (depth == Deepest || text != type.ToString()) return Quoted(text);
        var members = type.GetFields(Fields).Select(field => Quoted(field.Name) + ":" + Json(field.GetValue(value), depth + 1));
        return "{" + string.Join(",", members) + "}";
    }

    private static string List(IEnumerable<string> items) => "[" + string.Join(",", items) + "]";

    private static string Quoted(string text) => "\"" + string.Concat(text.Select(Escaped)) + "\"";

    private static string Escaped(char unit) =>
        unit >= ' ' && unit <= '~' && unit != '"' && unit != '\\' ? unit.ToString() : $"\\u{(int)unit:x4}";
}
