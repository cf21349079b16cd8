/**
 * Runs a program many times in one machine, which takes long to start.
 *
 * <p>Standard input has a time limit in seconds, an input, and the settings of the switches, split
 * by NUL. For each setting this prints the time in seconds (-1 if it failed), the output and
 * standard error, each ended by NUL.
 */
final class Driver_ extends ClassLoader {
    private static final int OUTPUT_LIMIT = 1 << 18;
    private static final java.util.Map<String, byte[]> CLASSES = new java.util.HashMap<>();
    private static long deadline;
    private static int ticks;

    /** A class that is loaded anew can reach only what is public. */
    public static final class Hooks {
        public static String setting;

        public static int at(int host) {
            return host < setting.length() ? setting.charAt(host) - '0' : 0;
        }

        public static void tick() {
            if (++ticks % 64 == 0 && System.nanoTime() > deadline) {
                throw new OutOfMemoryError();
            }
        }

        public static void exit(int code) {
            throw code == 0 ? new LinkageError() : new OutOfMemoryError();
        }
    }

    /** Each run has its own classes, and so its own static fields. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> known = findLoadedClass(name);
        if (known != null || name.startsWith("java.") || name.contains("Driver_")) {
            return known != null ? known : super.loadClass(name, resolve);
        }
        byte[] bytes = CLASSES.computeIfAbsent(name, Driver_::read);
        return bytes == null ? super.loadClass(name, resolve) : defineClass(name, bytes, 0, bytes.length);
    }

    private static byte[] read(String name) {
        try {
            String folder = System.getProperty("java.class.path");
            return java.nio.file.Files.readAllBytes(java.nio.file.Paths.get(folder, name.replace('.', '/') + ".class"));
        } catch (java.io.IOException notOurs) {
            return null;
        }
    }

    private static boolean succeeds(String main) {
        try {
            java.lang.reflect.Method method = new Driver_().loadClass(main).getMethod("main", String[].class);
            method.setAccessible(true);
            method.invoke(null, (Object) new String[0]);
            while (Thread.activeCount() > 1) {
                Thread.yield();
            }
            return true;
        } catch (Throwable end) {
            return end.getCause() != null && end.getCause().getClass() == LinkageError.class;
        }
    }

    private static String field(java.io.ByteArrayOutputStream written) throws java.io.IOException {
        int length = Math.min(written.size(), OUTPUT_LIMIT);
        return new String(written.toByteArray(), 0, length, "UTF-8").replace('\0', '?') + "\0";
    }

    public static void main(String[] arguments) throws java.io.IOException {
        String[] fields = new java.util.Scanner(System.in, "UTF-8").useDelimiter("\\A").next().split("\0", -1);
        java.io.PrintStream results = System.out;
        // The first run only warms the machine up.
        for (int at = 1; at < fields.length; at++) {
            java.io.ByteArrayOutputStream printed = new java.io.ByteArrayOutputStream();
            java.io.ByteArrayOutputStream errors = new java.io.ByteArrayOutputStream();
            System.setErr(new java.io.PrintStream(errors));
            System.setIn(new java.io.ByteArrayInputStream(fields[1].getBytes("UTF-8")));
            System.setOut(new java.io.PrintStream(printed));
            Hooks.setting = at == 1 ? "" : fields[at];
            long started = System.nanoTime();
            deadline = started + (long) (Double.parseDouble(fields[0]) * 1e9) + 50_000_000;
            double seconds = succeeds(arguments[0]) ? (System.nanoTime() - started) / 1e9 : -1;
            if (at > 1) {
                results.print(seconds + "\0" + field(printed) + field(errors));
                results.flush();
            }
        }
    }
}
