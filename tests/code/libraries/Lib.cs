namespace Extras { public static class Lib { public static int One() { return 1; } } }
