import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Scanner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Runs one Java program on input after input. Its classes are loaded anew each time, so its statics are fresh. */
class Harness {
    static final String FILE_NAME = "Solution.java";
    static final int MOST_OUTPUT = 1 << 20;
    /** The real judge allows 512 MB, but endless recursion would take longer than the time limit to fill that. */
    static final long STACK_BYTES = 64 << 20;
    static final PrintStream CONSOLE = System.out;
    /** Given up when the heap is full, to leave room for saying so. */
    static volatile byte[] reserve;

    /** Compiled with the program. Any file that is read holds the board, and exit ends only the run. */
    static final String STAND_INS = "\nclass Judge$ {"
        + " static void exit(int status) {"
        + "  ((java.util.function.IntConsumer) System.getProperties().get(\"judge.exit\")).accept(status); }"
        + " static String board(Object name) { try {"
        + "  if (!name.equals(java.io.FileDescriptor.in) && !name.equals(\"/dev/stdin\") && !(name instanceof BoardFile))"
        + "   System.err.println(\"\\n\\1input-file \" + name);"
        + "  return ((java.util.concurrent.Callable<?>) System.getProperties().get(\"judge.file\")).call().toString();"
        + " } catch (Exception error) { throw new IllegalStateException(error); } }"
        + " static class BoardFile extends java.io.File { BoardFile(Object name) { super(board(name)); } }"
        + " static class BoardFileInputStream extends java.io.FileInputStream {"
        + "  BoardFileInputStream(Object name) throws java.io.FileNotFoundException { super(board(name)); } }"
        + " static class BoardFileReader extends java.io.FileReader {"
        + "  BoardFileReader(Object name, Object... charset) throws java.io.FileNotFoundException { super(board(name)); } }"
        + "}";

    static class Run {
        String output = "", errors = "", ending = "finished", status = "";
        double ms;

        String json() {
            return "{\"output\":" + quote(output) + ",\"errors\":" + quote(errors) + ",\"ending\":" + quote(ending)
                + ",\"status\":" + quote(status) + ",\"ms\":" + Math.round(ms) + "}";
        }
    }

    /** Thrown to get out of the program once its run has ended. */
    @SuppressWarnings("serial")
    static class Exit extends Error {}

    /** The streams of one run. Nothing counts after its first ending, so a finally block can't print past an exit. */
    static class World {
        final Run run = new Run();
        final ByteArrayOutputStream output = new ByteArrayOutputStream(), errors = new ByteArrayOutputStream();
        volatile boolean isOver;

        synchronized void end(String ending, String status, String trace) {
            if (isOver) return;
            isOver = true;
            run.ending = ending;
            run.status = status;
            run.output = new String(output.toByteArray(), StandardCharsets.UTF_8);
            run.errors = new String(errors.toByteArray(), StandardCharsets.UTF_8) + trace;
        }

        void exit(int status) {
            end(status % 256 == 0 ? "finished" : "crashed", "exit " + (status & 255), "");
            throw new Exit();
        }

        void fail(Throwable error) {
            reserve = null;
            while (error.getCause() != null) error = error.getCause();
            StringBuilder trace = new StringBuilder(error.toString());
            Arrays.stream(error.getStackTrace()).filter(frame -> FILE_NAME.equals(frame.getFileName())).limit(8)
                .forEach(frame -> trace.append("\n    at ").append(frame));
            end(error instanceof OutOfMemoryError ? "out-of-memory" : "crashed", error.getClass().getSimpleName(), trace.toString());
        }

        PrintStream stream(ByteArrayOutputStream kept) throws Exception {
            return new PrintStream(new OutputStream() {
                @Override public void write(int single) {
                    write(new byte[] {(byte) single}, 0, 1);
                }

                @Override public void write(byte[] bytes, int from, int length) {
                    if (isOver) throw new Exit();
                    if (kept.size() <= MOST_OUTPUT) kept.write(bytes, from, length);
                    else if (kept == output) end("flooded", "", "");
                }
            }, true, "UTF-8");
        }
    }

    final Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();
    String mainClass, remarks = "";
    java.io.File boardFile;

    Run load(String source) {
        Matcher packageLine = Pattern.compile("(?m)^[ \\t]*package\\s+[^;\\s]+\\s*;").matcher(source);
        if (packageLine.find()) remarks += "\1package\n";
        source = packageLine.replaceFirst("");
        String exit = source.contains("import static java.lang.System.") ? "|(?<![.\\w]|void )exit" : "";
        String adapted = source
            .replaceAll("((java\\.lang\\.)?\\bSystem\\s*\\.\\s*exit|Runtime\\.getRuntime\\(\\)\\.(exit|halt)" + exit + ")(?=\\s*\\()", "Judge\\$.exit")
            .replaceAll("\\bnew +(java\\.io\\.)?FileOutputStream *\\( *(java\\.io\\.)?FileDescriptor\\.out *\\)", "System.out")
            .replaceAll("\\bnew +(java\\.io\\.)?(File|FileInputStream|FileReader) *\\(", "new Judge\\$.Board$2(");

        Run result = new Run();
        if (!compile(adapted + STAND_INS).isEmpty()) {
            // Complaints should be about what the author wrote.
            result.errors = compile(source);
            result.ending = result.errors.isEmpty() ? "unsupported" : "crashed";
            result.status = "java.io.File";
            return result;
        }
        for (String name : classes.keySet())
            if (main(name) != null && (mainClass == null || name.equals("Main"))) mainClass = name;
        if (mainClass == null) {
            result.ending = "crashed";
            result.errors = "error: no class has public static void main(String[] args)";
        } else if (!mainClass.equals("Main")) {
            remarks += "\1class-name " + mainClass + "\n";
        }
        return result;
    }

    /** Gives the compiler's complaints, if any. */
    String compile(String source) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        JavaFileObject file = new SimpleJavaFileObject(URI.create("string:///" + FILE_NAME), JavaFileObject.Kind.SOURCE) {
            String publicClass;
            @Override public CharSequence getCharContent(boolean ignoreErrors) { return source; }
            @Override public boolean isNameCompatible(String name, Kind kind) {
                // The file may have any name, but only one.
                if (publicClass == null && !name.endsWith("-info")) publicClass = name;
                return name.equals(publicClass);
            }
        };
        JavaFileManager memory = new ForwardingJavaFileManager<JavaFileManager>(compiler.getStandardFileManager(null, null, null)) {
            @Override public JavaFileObject getJavaFileForOutput(Location at, String name, JavaFileObject.Kind kind, FileObject from) {
                return new SimpleJavaFileObject(URI.create("bytes:///class"), kind) {
                    @Override public OutputStream openOutputStream() {
                        classes.put(name, new ByteArrayOutputStream());
                        return classes.get(name);
                    }
                };
            }
        };
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        // An empty class path keeps out the solution's neighbours, as the judge would. The usual way of
        // joining strings would be linked again for each board, which is slower than most solutions.
        compiler.getTask(null, memory, found, Arrays.asList("-g", "-proc:none", "-XDstringConcat=inline", "-cp", "no-such-folder"), null, Collections.singleton(file)).call();
        StringBuilder errors = new StringBuilder();
        for (Diagnostic<?> each : found.getDiagnostics())
            if (each.getKind() == Diagnostic.Kind.ERROR)
                errors.append(FILE_NAME + ":" + each.getLineNumber() + ": error: " + each.getMessage(Locale.ROOT) + "\n");
        return errors.toString();
    }

    /** The main method of a newly loaded copy of a class, or null. */
    Method main(String className) {
        // This loader's parent can't see the copy that an IDE has compiled.
        ClassLoader loader = new ClassLoader(ClassLoader.getSystemClassLoader().getParent()) {
            @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!classes.containsKey(name)) throw new ClassNotFoundException(name);
                byte[] code = classes.get(name).toByteArray();
                return defineClass(name, code, 0, code.length);
            }
        };
        try {
            Method main = loader.loadClass(className).getDeclaredMethod("main", String[].class);
            main.setAccessible(true);
            return Modifier.isStatic(main.getModifiers()) && Modifier.isPublic(main.getModifiers()) ? main : null;
        } catch (ReflectiveOperationException absent) {
            return null;
        }
    }

    /** Allows limitMs of CPU time, or with 0 any. A program that is still running can't be stopped. */
    Run run(String board, long limitMs) throws Exception {
        World world = new World();
        if (reserve == null) reserve = new byte[8 << 20];
        byte[] input = board.getBytes(StandardCharsets.UTF_8);
        System.setIn(new ByteArrayInputStream(input));
        System.setOut(world.stream(world.output));
        System.setErr(world.stream(world.errors));
        System.getProperties().put("judge.exit", (java.util.function.IntConsumer) world::exit);
        System.getProperties().put("judge.file", (java.util.concurrent.Callable<Object>) () -> {
            if (boardFile == null) (boardFile = java.io.File.createTempFile("board", ".txt")).deleteOnExit();
            return Files.write(boardFile.toPath(), input);
        });
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> world.fail(error));
        java.util.Set<Thread> ours = Collections.newSetFromMap(new java.util.IdentityHashMap<>());
        ours.addAll(threads());

        long started = System.nanoTime();
        new Thread(null, () -> {
            try {
                main(mainClass).invoke(null, (Object) new String[0]);
            } catch (InvocationTargetException | IllegalAccessException | OutOfMemoryError error) {
                world.fail(error);
            }
        }, "main", STACK_BYTES).start();
        Map<Thread, Long> cpuNanos = new LinkedHashMap<>();
        double cpuMs = 0, clockMs = 0;
        // As in a JVM of its own, the program is over when all its threads are.
        for (boolean isAlive = true; isAlive && !world.isOver; ) {
            try {
                isAlive = false;
                for (Thread thread : threads()) {
                    if (ours.contains(thread) || thread.isDaemon()) continue;
                    isAlive = true;
                    thread.join(20);
                    if (thread.isAlive()) cpuNanos.merge(thread, cpuTime(thread), Math::max);
                }
                cpuMs = 0;
                for (long nanos : cpuNanos.values()) cpuMs += nanos / 1e6;
            } catch (OutOfMemoryError error) {
                world.fail(error);
            }
            clockMs = (System.nanoTime() - started) / 1e6;
            if (isAlive && limitMs > 0 && cpuMs > limitMs) world.end("timed-out", "", "");
            // A program that sleeps or waits uses no CPU.
            if (isAlive && limitMs > 0 && clockMs > 10 * limitMs) world.end("timed-out", "idle", "");
        }
        world.end("finished", "", "");
        world.run.ms = cpuMs > 0 && !world.run.status.equals("idle") ? cpuMs : clockMs;
        world.run.errors = remarks + world.run.errors;
        return world.run;
    }

    @SuppressWarnings("deprecation") // What replaces getId isn't in Java 8.
    static long cpuTime(Thread thread) {
        return java.lang.management.ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
    }

    static java.util.List<Thread> threads() {
        Thread[] found = new Thread[Thread.activeCount() + 8];
        return Arrays.asList(found).subList(0, Thread.enumerate(found));
    }

    /** As JSON, in ASCII. */
    static String quote(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char each : text.toCharArray()) {
            if (each == '\n') json.append("\\n");
            else if (each == '\t') json.append("\\t");
            else if (each < ' ' || each > '~' || each == '"' || each == '\\') json.append(String.format("\\u%04x", (int) each));
            else json.append(each);
        }
        return json.append('"').toString();
    }

    /** For the command line, which sends a line for each board and reads a line for each run. */
    public static void main(String[] arguments) throws Exception {
        Scanner requests = new Scanner(System.in);
        Harness harness = new Harness();
        System.setProperty("ONLINE_JUDGE", "1");
        CONSOLE.println(harness.load(new String(Files.readAllBytes(Paths.get(arguments[0])), StandardCharsets.UTF_8)).json());
        while (requests.hasNextLine()) CONSOLE.println(harness.run(requests.nextLine().replace('/', '\n'), 0).json());
        System.exit(0);
    }
}
