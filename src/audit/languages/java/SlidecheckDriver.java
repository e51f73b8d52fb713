import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * Evaluates one call for each board that arrives. runner/wire.rs describes what goes to and fro. The arguments
 * are the class that holds the call, and the variables that it takes.
 */
final class SlidecheckDriver {
    private static final int DEEPEST = 6;
    private static final InputStream REQUESTS = System.in;
    private static final PrintStream REPLIES = System.out;
    /** The object of a compact source file, whose methods need not be static. */
    private static Object receiver;

    private SlidecheckDriver() {}

    public static void main(String[] arguments) throws Exception {
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        Class<?> host = Class.forName(arguments[0]);
        Method call = Arrays.stream(host.getDeclaredMethods())
                .filter(method -> method.getName().equals("slidecheckCall"))
                .findFirst()
                .orElseThrow();
        call.setAccessible(true);
        if (!Modifier.isStatic(call.getModifiers())) {
            Constructor<?> constructor = host.getDeclaredConstructor();
            constructor.setAccessible(true);
            receiver = constructor.newInstance();
        }
        String[] variables = Arrays.copyOfRange(arguments, 1, arguments.length);
        send("ready null");
        while (true) {
            answer(call, variables, readIntegers(readIntegers(1)[0]));
        }
    }

    /** When the requests end, so does the process. */
    private static int[] readIntegers(int count) throws IOException {
        byte[] bytes = REQUESTS.readNBytes(count * Integer.BYTES);
        if (bytes.length < count * Integer.BYTES) {
            Runtime.getRuntime().halt(0);
        }
        int[] integers = new int[count];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(integers);
        return integers;
    }

    private static void send(String reply) {
        REPLIES.print("\nslidecheck:" + reply + "\n");
        REPLIES.flush();
    }

    private static void answer(Method call, String[] variables, int[] request) throws ReflectiveOperationException {
        StringJoiner answers = new StringJoiner(",", "answers [", "]");
        Object[] values = new Object[variables.length];
        try {
            for (int board = 0; board < request[0]; board++) {
                for (int index = 0; index < values.length; index++) {
                    values[index] = valueOf(variables[index], request, board);
                }
                answers.add(json(call.invoke(receiver, values), 0));
            }
        } catch (InvocationTargetException thrown) {
            send(answers.toString());
            fail(thrown.getCause());
        }
        send(answers.toString());
    }

    /** Shows the frames above the call. */
    private static void fail(Throwable error) {
        System.err.println(error);
        Arrays.stream(error.getStackTrace())
                .takeWhile(frame -> !frame.getMethodName().equals("slidecheckCall"))
                .limit(8)
                .forEach(frame -> System.err.println("  at " + frame));
        Runtime.getRuntime().halt(1);
    }

    private static Object valueOf(String variable, int[] request, int board) {
        int cells = request[1];
        int goal = 3 + request[2];
        int cols = request[goal - 1];
        int start = variable.startsWith("goal") ? goal : goal + cells * (board + 1);
        if (variable.endsWith("flat")) {
            return Arrays.copyOfRange(request, start, start + cells);
        }
        if (variable.endsWith("grid")) {
            int[][] grid = new int[cells / cols][];
            Arrays.setAll(grid, row -> Arrays.copyOfRange(request, start + row * cols, start + (row + 1) * cols));
            return grid;
        }
        return variable.equals("rows") ? request[goal - 2] : cols;
    }

    private static String json(Object value, int depth) throws ReflectiveOperationException {
        if (value == null || value instanceof Boolean) {
            return String.valueOf(value);
        }
        if (value instanceof Number) {
            boolean isFinite = Double.isFinite(((Number) value).doubleValue());
            return isFinite ? value.toString() : quoted(value.toString());
        }
        if (value instanceof Optional) {
            return json(((Optional<?>) value).orElse(null), depth);
        }
        StringJoiner items = new StringJoiner(",", "[", "]");
        if (depth < DEEPEST && value.getClass().isArray()) {
            for (int index = 0; index < Array.getLength(value); index++) {
                items.add(json(Array.get(value, index), depth + 1));
            }
            return items.toString();
        }
        if (depth < DEEPEST && value instanceof Iterable) {
            for (Object item : (Iterable<?>) value) {
                items.add(json(item, depth + 1));
            }
            return items.toString();
        }
        Class<?> describer = value.getClass().getMethod("toString").getDeclaringClass();
        boolean isWidget = describer.getName().equals("java.awt.Component");
        // A game often keeps its tiles as the texts of buttons or labels.
        if (isWidget && value.getClass().getName().matches("javax.swing.J(Button|Label)")) {
            return json(value.getClass().getMethod("getText").invoke(value), depth);
        }
        boolean hasText = describer != Object.class && !isWidget;
        return hasText || depth == DEEPEST ? quoted(value.toString()) : fields(value, depth);
    }

    private static String fields(Object value, int depth) throws ReflectiveOperationException {
        StringJoiner members = new StringJoiner(",", "{", "}");
        for (Field field : value.getClass().getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible()) {
                members.add(quoted(field.getName()) + ":" + json(field.get(value), depth + 1));
            }
        }
        return members.toString();
    }

    private static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char unit : text.toCharArray()) {
            boolean isPlain = unit >= ' ' && unit <= '~' && unit != '"' && unit != '\\';
            quoted.append(isPlain ? String.valueOf(unit) : String.format("\\u%04x", (int) unit));
        }
        return quoted.append('"').toString();
    }
}
