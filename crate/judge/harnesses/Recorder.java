import com.sun.jdi.*;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.LaunchingConnector;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.*;

/**
 * Runs a compiled program in a debugger, and logs its variables before each line. `crate/recording/src/log.rs`
 * describes the log. Check.java compiles this as it runs, because Java 8 may not have the debugger interface.
 */
public class Recorder {
    static final int SMALL = 6, LARGEST_GRID = 12;
    static final int LINES_IN_SMALL_LOOP = 8, ROUNDS_OF_SMALL_LOOP = 24, VISITS_AFTER_CUT = 2, KEPT_OUTPUT = 40;
    /** A small loop that takes this long may never end, so it is watched again. */
    static final int LONGEST_GAP_MS = 1000;

    final StringBuilder log = new StringBuilder();
    final List<Integer> calls = new ArrayList<>();
    final Set<String> ownClasses;
    List<String> fields = new ArrayList<>(), previous;
    /** Each question to the debugger is slow, so arrays are read again only after a line that may have changed one. */
    final Map<ArrayReference, List<Value>> arrays = new HashMap<>();
    /** The line that each call on the stack last came to, by depth. */
    final Map<Integer, Location> lines = new HashMap<>();
    String place = "";
    /** In the present loop, or since the cut. */
    final Map<Location, Integer> visits = new HashMap<>();
    final List<EventRequest> muted = new ArrayList<>();
    int steps, started, loopCall;
    boolean isCut, mayMute = true;

    Recorder(File folder) throws Exception {
        ownClasses = new HashSet<>(Files.readAllLines(new File(folder, "classes").toPath()));
    }

    /** The folder has the classes and `input`, and gets `log` and `output`. Then: the main class, the most steps, whether to stop there, and the most milliseconds. */
    public static void main(String[] arguments) throws Exception {
        File folder = new File(arguments[0]);
        LaunchingConnector connector = Bootstrap.virtualMachineManager().defaultConnector();
        Map<String, Connector.Argument> options = connector.defaultArguments();
        options.get("options").setValue("-Xshare:auto -DONLINE_JUDGE=1 -cp \"" + folder + "\"");
        options.get("main").setValue("Recorder$Launcher \"" + folder + "\" " + arguments[1]);
        Files.write(new File(folder, "printed").toPath(), new byte[0]);
        VirtualMachine machine = connector.launch(options);
        Recorder recorder = new Recorder(folder);
        try {
            long deadline = System.currentTimeMillis() + Long.parseLong(arguments[4]);
            recorder.follow(machine, Integer.parseInt(arguments[2]), Boolean.parseBoolean(arguments[3]), deadline);
        } finally {
            machine.process().destroyForcibly().waitFor();
        }
        for (String printed : Files.readAllLines(new File(folder, "printed").toPath())) recorder.log.append("\nout ").append(printed);
        Files.write(new File(folder, "log").toPath(), recorder.log.toString().getBytes(StandardCharsets.UTF_8));
    }

    void follow(VirtualMachine machine, int most, boolean stops, long deadline) throws Exception {
        EventRequestManager requests = machine.eventRequestManager();
        for (String name : ownClasses) {
            ClassPrepareRequest request = requests.createClassPrepareRequest();
            request.addClassFilter(name);
            request.enable();
        }
        long cutAt = (System.currentTimeMillis() + 2 * deadline) / 3;
        while (System.currentTimeMillis() < deadline) {
            EventSet events = machine.eventQueue().remove(LONGEST_GAP_MS);
            if (events == null && !isCut && !muted.isEmpty()) {
                mayMute = false;
                leaveLoop();
            }
            if (events == null) continue;
            for (Event event : events) {
                if (event instanceof VMDeathEvent || event instanceof VMDisconnectEvent) return;
                // Breakpoints, because single steps would crawl through the library too.
                if (event instanceof ClassPrepareEvent)
                    for (Location line : ((ClassPrepareEvent) event).referenceType().allLineLocations())
                        if (isFollowed(line.method())) requests.createBreakpointRequest(line).enable();
                if (event instanceof BreakpointEvent) visit((BreakpointEvent) event);
                if (!isCut && (steps >= most || System.currentTimeMillis() > cutAt)) {
                    isCut = true;
                    log.append("\ncut");
                    if (stops) return;
                    leaveLoop();
                }
            }
            events.resume();
        }
        if (!isCut) log.append("\ncut");
    }

    void visit(BreakpointEvent event) throws Exception {
        Location line = event.location();
        if (!muted.isEmpty()) {
            log.append("\ngap");
            arrays.clear();
        }
        int call = step(event.thread());
        boolean isFull = !muted.isEmpty() || visits.size() == LINES_IN_SMALL_LOOP;
        if (!isCut && (call != loopCall || isFull && !visits.containsKey(line))) leaveLoop();
        loopCall = call;
        if (visits.merge(line, 1, Integer::sum) >= (isCut ? VISITS_AFTER_CUT : ROUNDS_OF_SMALL_LOOP) && (mayMute || isCut)) {
            event.request().disable();
            muted.add(event.request());
        }
    }

    void leaveLoop() {
        muted.forEach(EventRequest::enable);
        muted.clear();
        visits.clear();
    }

    static boolean isFollowed(Method method) {
        return !method.isConstructor() && !method.isStaticInitializer() && !method.isBridge();
    }

    /** Gives the number of its call. */
    int step(ThreadReference thread) throws Exception {
        StackFrame frame = thread.frame(0);
        int depth = thread.frameCount();
        int before = calls.size() - 1;
        // A static call that didn't come to a breakpoint was to the library, such as Arrays.fill.
        for (int at = Math.min(depth, before); at <= before; at++)
            if (lines.containsKey(at) && mayWriteArray(lines.get(at), at == before && depth <= before)) arrays.clear();
        lines.put(depth, frame.location());
        // A method that starts with a loop comes back to its first instruction.
        boolean isEntry = frame.location().codeIndex() == 0 && calls.size() != depth + 1;
        while (calls.size() > depth + 1 || isEntry && calls.size() > depth) calls.remove(calls.size() - 1);
        while (calls.size() <= depth) calls.add(++started);
        String here = frame.location().lineNumber() + " " + depth + " " + calls.get(depth);
        if (here.equals(place)) return calls.get(depth);
        place = here;
        previous = fields;
        fields = new ArrayList<>();
        log.append('\n').append(here);
        steps++;

        Map<String, Value> variables = new LinkedHashMap<>();
        ReferenceType type = frame.location().declaringType();
        List<Field> statics = new ArrayList<>(type.fields());
        statics.removeIf(field -> !field.isStatic() || field.isSynthetic());
        Map<Field, Value> globals = type.getValues(statics);
        for (Field field : statics) variables.put(field.name(), globals.get(field));
        if (!frame.location().method().isStatic()) variables.put("this", frame.thisObject());
        List<LocalVariable> visible = frame.visibleVariables();
        Map<LocalVariable, Value> locals = frame.getValues(visible);
        for (LocalVariable local : visible) variables.put(local.name(), locals.get(local));
        variables.forEach((name, value) -> show(name, value, 0));
        return calls.get(depth);
    }

    /** It takes every byte for an instruction, which can only err towards yes. */
    static boolean mayWriteArray(Location line, boolean countsCalls) throws Exception {
        byte[] code = line.method().bytecodes();
        long end = code.length;
        for (Location other : line.method().allLineLocations())
            if (other.codeIndex() > line.codeIndex()) end = Math.min(end, other.codeIndex());
        for (int at = (int) line.codeIndex(); at < end; at++) {
            int opcode = code[at] & 255;
            // From iastore to sastore, and invokestatic.
            if (opcode >= 0x4f && opcode <= 0x56 || opcode == 0xb8 && countsCalls) return true;
        }
        return false;
    }

    List<Value> itemsOf(ArrayReference array) {
        return arrays.computeIfAbsent(array, it -> it.length() == 0 ? new ArrayList<>() : it.getValues(0, Math.min(it.length(), LARGEST_GRID)));
    }

    void add(String name, String value) {
        String field = (name + "=" + value).replaceAll("\\p{Cc}", " ");
        log.append('\t').append(fields.size() < previous.size() && field.equals(previous.get(fields.size())) ? "" : field);
        fields.add(field);
    }

    void show(String name, Value value, int depth) {
        if (value instanceof CharValue) add(name, "\"" + value + "\"");
        else if (value instanceof IntegerValue || value instanceof ByteValue || value instanceof ShortValue || value instanceof BooleanValue)
            add(name, value.toString());
        else if (value instanceof StringReference) add(name, "\"" + rowOf(value) + "\"");
        else if (value instanceof ArrayReference && depth < 3) showArray(name, (ArrayReference) value, depth);
        else if (value instanceof ObjectReference && depth < 3) showObject(name, (ObjectReference) value, depth);
    }

    void showArray(String name, ArrayReference array, int depth) {
        String type = array.referenceType().name();
        if (array.length() > 2 && type.matches("char\\[]\\[]|java.lang.String(\\[])+")) {
            StringBuilder grid = new StringBuilder();
            for (Value row : itemsOf(array)) grid.append('|').append(rowOf(row));
            add(name, grid.toString());
        } else if (array.length() > 0 && array.length() <= (type.equals("int[]") ? SMALL : 4)) {
            List<Value> items = itemsOf(array);
            for (int i = 0; i < items.size(); i++) show(name + "[" + i + "]", items.get(i), depth + 1);
        }
    }

    void showObject(String name, ObjectReference object, int depth) {
        ReferenceType type = object.referenceType();
        if (!ownClasses.contains(type.name()) && !type.name().equals("java.awt.Point")) return;
        List<Field> own = new ArrayList<>(type.allFields());
        own.removeIf(field -> field.isStatic() || field.isSynthetic());
        Map<Field, Value> values = object.getValues(own);
        for (Field field : own) show(name + "." + field.name(), values.get(field), depth + 1);
    }

    String rowOf(Value value) {
        StringBuilder row = new StringBuilder();
        if (value instanceof StringReference) row.append(((StringReference) value).value());
        if (value instanceof ArrayReference)
            for (Value cell : itemsOf((ArrayReference) value)) row.append(cell instanceof CharValue ? cell : rowOf(cell));
        return row.substring(0, Math.min(row.length(), LARGEST_GRID));
    }

    /** Notes which line prints what. */
    static class Output extends java.io.FileOutputStream {
        final Map<Integer, String> printed = new LinkedHashMap<>();
        final List<String> ownClasses;

        Output(File folder) throws Exception {
            super(new File(folder, "output"));
            ownClasses = Files.readAllLines(new File(folder, "classes").toPath());
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                try (java.io.PrintStream file = new java.io.PrintStream(new File(folder, "printed"), "UTF-8")) {
                    printed.forEach((line, text) -> file.println(line + " " + text.replaceAll("\\s+", " ").trim()));
                } catch (java.io.IOException unwritten) {
                    // The steps are of use without it.
                }
            }));
        }

        @Override
        public void write(byte[] bytes, int from, int count) throws java.io.IOException {
            super.write(bytes, from, count);
            Arrays.stream(new Throwable().getStackTrace()).filter(frame -> ownClasses.contains(frame.getClassName())).findFirst().ifPresent(frame -> {
                String all = Objects.toString(printed.remove(frame.getLineNumber()), "") + new String(bytes, from, count, StandardCharsets.UTF_8);
                printed.put(frame.getLineNumber(), all.substring(Math.max(all.length() - KEPT_OUTPUT, 0)));
            });
        }
    }

    /** Gives the program what the harness would, in the JVM that is debugged. */
    public static class Launcher {
        public static void main(String[] arguments) throws Exception {
            File input = new File(arguments[0], "input");
            System.setIn(new java.io.FileInputStream(input));
            System.setOut(new java.io.PrintStream(new Output(new File(arguments[0])), true, "UTF-8"));
            System.setErr(new java.io.PrintStream(new File(arguments[0], "errors"), "UTF-8"));
            System.getProperties().put("judge.exit", (java.util.function.IntConsumer) System::exit);
            System.getProperties().put("judge.file", (java.util.concurrent.Callable<Object>) () -> input);
            java.lang.reflect.Method main = Class.forName(arguments[1]).getDeclaredMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        }
    }
}
