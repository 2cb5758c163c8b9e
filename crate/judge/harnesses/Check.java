// Judges your solution. Put this file beside it, and run it from your IDE or with:
//
//     java Check.java               (or name the solution: java Check.java Main.java)
//
// With Java 8: javac -d . Check.java, then java Check. It prints a verdict, and a link to the report.

import java.io.File;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;

public class Check {
    /** Ways to find the answer among other output: all of it; a line that is only a number; any number. */
    static final int READINGS = 5;
    static final int LONGEST_LINK = 8000;
    /** Each takes seconds to record. */
    static final int MOST_TARGETS = 4;
    static final Pattern BARE_LINE = Pattern.compile("(?m)^[ \\t]*(-?\\d+)(?=[ \\t]*$)(\\s+[LRUD]+(?!\\S))?");
    static final Pattern NUMBER = Pattern.compile("(-?\\d+)(\\s*[LRUD]+(?!\\S))?");

    static String fileName = Harness.FILE_NAME;

    static class Trial {
        final int group, rank, tilts;
        final String code, input;
        final List<String> rightOutputs;
        final boolean[] isWrong = new boolean[READINGS];
        Harness.Run run;
        boolean isFailure, isNoisy, isMisspaced, halts;

        Trial(String line) {
            String[] fields = line.split(","), rows = fields[3].split("/");
            group = Integer.parseInt(fields[0]);
            rank = Integer.parseInt(fields[1]);
            tilts = Integer.parseInt(fields[5]);
            code = fields[2];
            String direction = code.contains(" ") ? code.split(" ")[1] + "\n" : "";
            input = rows.length + " " + rows[0].length() + "\n" + String.join("\n", rows) + "\n" + direction;
            rightOutputs = Arrays.asList(fields[4].split("\\|"));
        }

        void record(Harness.Run result) {
            run = result;
            run.output = bothEnds(run.output);
            run.errors = bothEnds(run.errors);
            halts = !run.ending.equals("finished") && !run.ending.equals("crashed");
            boolean isExact = rightOutputs.contains(answer(run.output, 0));
            for (int reading = 0; reading < READINGS; reading++)
                isWrong[reading] = halts || !isExact && !rightOutputs.contains(answer(run.output, reading));
            // The real judge ignores white space only after a line, or after the last.
            isMisspaced = isExact && !run.output.replaceAll("[ \\t\\r]+\n", "\n").matches("\\S+(\n\\S+)*\\s*");
            isFailure = !isExact || isMisspaced || !run.ending.equals("finished");
            String first = answer(run.output, READINGS - 1);
            isNoisy = isFailure && !first.isEmpty() && !first.equals(answer(run.output, 0));
        }
    }

    static String answer(String output, int reading) {
        if (reading == 0) return output.trim().replaceAll("\\s+", " ");
        String answer = "";
        Matcher found = (reading <= 2 ? BARE_LINE : NUMBER).matcher(output);
        while ((answer.isEmpty() || reading % 2 == 1) && found.find())
            answer = found.group(1) + (CheckData.PROBLEM == 15644 && found.group(2) != null ? " " + found.group(2).trim() : "");
        return answer;
    }

    static String bothEnds(String text) {
        if (text.length() <= 1200) return text;
        String gap = text.substring(600, text.length() - 600).trim().isEmpty() ? "\n" : "\n\u2026\n";
        return text.substring(0, 600) + gap + text.substring(text.length() - 600);
    }

    public static void main(String[] arguments) throws Exception {
        File solution = arguments.length > 0 ? new File(arguments[0]) : findSolution();
        if (ToolProvider.getSystemJavaCompiler() == null) quit(CheckData.SAY_NO_JDK);
        if (solution == null || !solution.isFile()) quit(CheckData.SAY_WHICH);
        say(solution.getPath());
        fileName = solution.getName();
        System.setProperty("ONLINE_JUDGE", "1");
        Harness harness = new Harness();
        String source = read(solution);
        Harness.Run built = harness.load(source);
        boolean isBuilt = built.ending.equals("finished");
        // Another encoding does no harm in a comment or a string. In a name, the error would be ours.
        if (!isBuilt && built.errors.contains("\\ufffd")) quit(CheckData.SAY_ENCODING);

        if (!CheckData.CHOSEN.isEmpty()) {
            if (!isBuilt) quit(CheckData.VERDICTS[5] + "\n\n" + built.errors);
            recordChosen(harness, solution, source);
        }

        String[] lines = String.join(";", CheckData.BOARDS).split(";");
        List<Trial> trials = new ArrayList<>();
        long started = System.currentTimeMillis(), shownAt = started, deadline = Long.MAX_VALUE;
        for (int i = 0; isBuilt && i < lines.length; i++) {
            // The core is tried however long it takes.
            if (i == CheckData.CORE) deadline = Math.min(deadline, started + CheckData.PATIENCE_MS);
            if (System.currentTimeMillis() > deadline) break;
            if (System.currentTimeMillis() > shownAt + 5000) {
                say(String.format(CheckData.SAY_PROGRESS, score(trials.stream())[1], i + 1, lines.length));
                shownAt = System.currentTimeMillis();
            }
            Trial trial = new Trial(lines[i]);
            trial.record(harness.run(trial.input, CheckData.LIMIT_MS));
            trials.add(trial);
            if (trial.halts) break;
            if (trial.isFailure) deadline = Math.min(deadline, System.currentTimeMillis() + CheckData.PATIENCE_AFTER_FAILURE_MS);
        }
        trials.sort(Comparator.comparing((Trial trial) -> trial.halts).thenComparing(trial -> trial.rank));

        if (isBuilt) report(trials, lines.length);
        else say(built.ending.equals("crashed") ? "\n" + CheckData.VERDICTS[5] + "\n\n" + built.errors : "");
        built.errors = bothEnds(built.errors);
        Set<Trial> sample = sample(trials);
        boolean canRun = isBuilt && !CheckData.PARAMETERS.contains("tilt");
        List<Trial> targets = canRun ? targets(harness, trials, sample) : new ArrayList<>();
        String json = json(trials, sample, lines.length, isBuilt ? "null" : built.json());
        say("\n" + CheckData.SAY_LINK + "\n" + link(json));
        if (canRun) handOver(json, solution, source, record(harness, targets), CheckData.SAY_SOURCE);
        // A program that ran out of time is still running.
        System.exit(isBuilt && trials.stream().noneMatch(trial -> trial.isFailure) ? 0 : 1);
    }

    /** For stepping through one board, with no judging. */
    static void recordChosen(Harness harness, File solution, String source) throws Exception {
        Trial trial = new Trial(CheckData.CHOSEN);
        trial.record(harness.run(trial.input, CheckData.LIMIT_MS));
        List<String> recorded = record(harness, Arrays.asList(trial));
        if (recorded.isEmpty()) quit(CheckData.SAY_UNRECORDED);
        handOver(json(new ArrayList<>(), new LinkedHashSet<>(), 0, "null"), solution, source, recorded, CheckData.SAY_RUN);
        System.exit(0);
    }

    /** The reading that makes the program right most often, if it mends over a quarter of the noisy outputs. */
    static int reading(List<Trial> trials) {
        int[] score = score(trials.stream());
        int best = 0;
        for (int reading = 1; reading < READINGS; reading++) if (score[3 + reading] < score[3 + best]) best = reading;
        return score[3] - score[3 + best] > score[2] / 4 ? best : 0;
    }

    /** Boards, failures, noisy outputs, and then wrong answers by each reading. */
    static int[] score(Stream<Trial> trials) {
        int[] score = new int[3 + READINGS];
        trials.forEach(trial -> {
            score[0]++;
            if (trial.isFailure) score[1]++;
            if (trial.isNoisy) score[2]++;
            for (int reading = 0; reading < READINGS; reading++) if (trial.isWrong[reading]) score[3 + reading]++;
        });
        return score;
    }

    static int[] score(List<Trial> trials, int group) {
        return score(trials.stream().filter(trial -> trial.group == group));
    }

    static void report(List<Trial> trials, int planned) {
        int reading = reading(trials);
        Trial shown = Stream.concat(trials.stream().filter(trial -> trial.isWrong[reading]), trials.stream())
            .filter(trial -> trial.isFailure).findFirst().orElse(null);
        List<String> endings = Arrays.asList("", "finished", "crashed", "timed-out", "flooded");
        say("\n" + CheckData.VERDICTS[shown == null ? 0 : endings.indexOf(shown.run.ending.replace("out-of-memory", "crashed"))]);
        say(String.format(CheckData.SAY_SCORE, score(trials.stream())[1], trials.size(), planned, CheckData.PROBLEM));
        if (shown == null) return;
        say("");
        for (int group = 0; group < CheckData.GROUPS.length; group++) {
            int[] score = score(trials, group);
            if (score[0] > 0) say(String.format("  %4d / %-4d  %s", score[0] - score[3 + reading], score[0], CheckData.GROUP_TITLES[group]));
        }
        String printed = (shown.run.output.replaceAll("\\s+$", "") + "\n" + shown.run.errors.replaceAll("(?m)^\1.*\\n", "")).replaceAll("^\n(?=\\D)|\\s+$", "");
        say("\n" + String.format(CheckData.SAY_FAILURE, shown.input, shown.rightOutputs.get(0).replace(' ', '\n'), printed));
        if (shown.isMisspaced) say("\n" + CheckData.SAY_SPACING);
    }

    /** The most telling runs. */
    static Set<Trial> sample(List<Trial> trials) {
        int reading = reading(trials);
        Set<Trial> sample = new LinkedHashSet<>();
        Set<String> outputs = new TreeSet<>();
        trials.stream().filter(trial -> trial.isWrong[reading]).limit(8).forEach(sample::add);
        trials.stream().filter(trial -> trial.halts).forEach(sample::add);
        trials.stream().filter(trial -> trial.isWrong[0] && !trial.isWrong[reading]).limit(1).forEach(sample::add);
        trials.stream().filter(trial -> trial.isFailure && !trial.isWrong[reading]).limit(1).forEach(sample::add);
        trials.stream().filter(trial -> outputs.add(trial.run.ending + trial.run.output)).limit(2).forEach(sample::add);
        // A spread of the rest helps to tell the possible causes apart.
        for (int i = 0; i < trials.size() && trials.get(i).run.output.length() < 40; i += 71) sample.add(trials.get(i));
        trials.stream().max(Comparator.comparing(trial -> trial.run.ms)).ifPresent(sample::add);
        return sample;
    }

    /** The runs to record: the simplest failure of each kind. They are added to the sample. */
    static List<Trial> targets(Harness harness, List<Trial> trials, Set<Trial> sample) throws Exception {
        int reading = reading(trials);
        List<Trial> targets = new ArrayList<>(), stairs = new ArrayList<>();
        Set<String> kinds = new TreeSet<>();
        trials.stream().filter(trial -> trial.isFailure && kinds.add(kindOf(trial, reading))).limit(MOST_TARGETS).forEach(targets::add);
        sample.addAll(targets);
        // A program that has had to be stopped is still running, and would slow any other run.
        if (trials.stream().anyMatch(trial -> trial.halts)) return targets;
        boolean isWrong = !targets.isEmpty();
        for (String line : isWrong ? CheckData.STAIRS : new String[] {CheckData.EXAMPLES[0]}) {
            Trial trial = new Trial(line);
            trial.record(harness.run(trial.input, CheckData.LIMIT_MS));
            if (trial.halts) return targets;
            stairs.add(trial);
        }
        // The link's runs must agree with its scores.
        stairs.removeIf(trial -> trial.isFailure && trials.stream().noneMatch(other -> other.isFailure));
        sample.addAll(stairs);
        if (!isWrong) targets.addAll(stairs);
        sample.addAll(targets);
        return targets;
    }

    /** Roughly as the page sorts failures. It explains only those that are recorded here. */
    static String kindOf(Trial trial, int reading) {
        if (!trial.run.ending.equals("finished")) return trial.run.ending;
        if (!trial.isWrong[reading]) return "extra output";
        if (trial.tilts >= 10) return trial.tilts == 10 ? "at the limit" : "past the limit";
        String answer = answer(trial.run.output, reading).split(" ")[0];
        boolean isCount = answer.matches("[1-9]|10");
        if (trial.tilts == 0) return isCount ? "false win" : "no win";
        return isCount && Integer.parseInt(answer) < trial.tilts ? "false win" : "missed win";
    }

    /** Each run as JSON. There are none if this Java has no debugger interface. */
    static List<String> record(Harness harness, List<Trial> targets) throws Exception {
        List<String> recorded = new ArrayList<>();
        Harness recorder = new Harness();
        if (targets.isEmpty() || !recorder.compile(CheckData.RECORDER).isEmpty()) return recorded;
        say("\n" + CheckData.SAY_RECORDING);
        File folder = Files.createTempDirectory("marble-escape").toFile();
        try {
            Files.write(new File(folder, "classes").toPath(), harness.classes.keySet());
            for (Harness compiled : Arrays.asList(recorder, harness))
                for (String name : compiled.classes.keySet())
                    Files.write(new File(folder, name + ".class").toPath(), compiled.classes.get(name).toByteArray());
            List<Trial> all = Stream.concat(Arrays.stream(CheckData.EXAMPLES).map(Trial::new), targets.stream()).collect(Collectors.toList());
            for (Trial trial : all) {
                boolean isExample = trial.run == null;
                Files.write(new File(folder, "input").toPath(), trial.input.getBytes(StandardCharsets.UTF_8));
                int most = CheckData.RECORDED_STEPS / (isExample ? 8 : trial.halts ? 4 : 1);
                String[] arguments = {folder.getPath(), harness.mainClass, "" + most, "" + (isExample || trial.halts), "" + 6 * CheckData.LIMIT_MS};
                recorder.main("Recorder").invoke(null, (Object) arguments);
                Harness.Run run = new Harness.Run();
                run.output = bothEnds(read(new File(folder, "output")));
                if (!isExample) run.ending = trial.run.ending;
                recorded.add("{\"input\":" + Harness.quote(trial.input) + ",\"run\":" + run.json()
                    + ",\"log\":" + Harness.quote(read(new File(folder, "log"))) + "}");
            }
        } catch (Exception | LinkageError unrecorded) {
            recorded.clear();
        } finally {
            Arrays.stream(folder.listFiles()).forEach(File::delete);
            folder.delete();
        }
        return recorded;
    }

    /** A link that also holds the source and its recorded runs. If that is too long to print, a file opens it. */
    static void handOver(String json, File solution, String source, List<String> recorded, String invitation) throws Exception {
        if (recorded.isEmpty()) return;
        String link = link(json.substring(0, json.length() - 1) + ",\"source\":" + Harness.quote(source)
            + ",\"recorded\":[" + String.join(",", recorded) + "]}");
        if (link.length() <= LONGEST_LINK) {
            say(invitation + "\n" + link);
            return;
        }
        String page = "<!doctype html><meta charset=utf-8><script>location.replace(" + Harness.quote(link).replace("<", "\\x3c") + ")</script>";
        // A browser in a sandbox, such as Ubuntu's Firefox, can't read the temporary folder.
        File folder = solution.getAbsoluteFile().getParentFile();
        File file = folder.canWrite() ? new File(folder, "marble-escape-report.html") : File.createTempFile("marble-escape-", ".html");
        say(CheckData.SAY_FILE + "\n" + Files.write(file.toPath(), page.getBytes(StandardCharsets.UTF_8)).toUri());
    }

    /** The scores and some runs, and nothing of the source. */
    static String json(List<Trial> trials, Set<Trial> sample, int planned, String failedBuild) {
        List<String> scores = new ArrayList<>();
        for (int group = 0; group < CheckData.GROUPS.length; group++) {
            int[] score = score(trials, group);
            if (score[0] > 0)
                scores.add(String.format(Locale.ROOT, "\"%s\":{\"boards\":%d,\"failed\":%d,\"noisy\":%d,\"wrong\":%s}", CheckData.GROUPS[group],
                    score[0], score[1], score[2], Arrays.toString(Arrays.copyOfRange(score, 3, score.length))));
        }
        String runs = sample.stream().map(trial -> "[\"" + trial.code + "\"," + trial.run.json() + "]").collect(Collectors.joining(","));
        return "{\"problem\":" + CheckData.PROBLEM + ",\"planned\":" + planned
            + ",\"fileName\":" + Harness.quote(fileName) + ",\"failedBuild\":" + failedBuild
            + ",\"scores\":{" + String.join(",", scores) + "},\"runs\":[" + runs + "]}";
    }

    static String link(String json) throws Exception {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream deflater = new DeflaterOutputStream(packed)) {
            deflater.write(json.getBytes(StandardCharsets.UTF_8));
        }
        return CheckData.SITE + "#mode=judge&" + CheckData.PARAMETERS + "&report=1-"
            + Base64.getUrlEncoder().withoutPadding().encodeToString(packed.toByteArray());
    }

    /** Beside this file: the program that the page saw, or else Main, or else the only one. In doubt, none. */
    static File findSolution() throws Exception {
        File self = new File(System.getProperty("jdk.launcher.sourcefile", "Check.java")).getAbsoluteFile();
        // An IDE runs from the project's root.
        if (!self.isFile()) self = findSelf(self.getParentFile(), 8);
        if (self == null) return null;
        File main = new File(self.getParentFile(), "Main.java");
        if (CheckData.SEEN_CLASS.isEmpty() && CheckData.SEEN_HASH == 0 && main.isFile()) return main;
        Pattern seen = Pattern.compile(CheckData.SEEN_CLASS.isEmpty() ? "main" : "class\\s+" + Pattern.quote(CheckData.SEEN_CLASS) + "[\\s{<]");
        List<File> programs = new ArrayList<>();
        for (File file : self.getParentFile().listFiles()) {
            if (!file.isFile() || !file.getName().endsWith(".java") || file.getName().equals(self.getName())) continue;
            if (CheckData.SEEN_HASH != 0 && read(file).replaceAll("[^!-~]", "").hashCode() == CheckData.SEEN_HASH) return file;
            if (seen.matcher(read(file)).find()) programs.add(file);
        }
        return programs.size() == 1 ? programs.get(0) : null;
    }

    static File findSelf(File folder, int depth) {
        File here = new File(folder, Check.class.getName().replace('.', '/') + ".java");
        if (here.isFile()) return here;
        File[] inner = folder.listFiles(file -> file.isDirectory() && !file.getName().startsWith("."));
        for (int i = 0; depth > 0 && inner != null && i < inner.length; i++) {
            File found = findSelf(inner[i], depth - 1);
            if (found != null) return found;
        }
        return null;
    }

    static String read(File file) throws Exception {
        return new String(Files.readAllBytes(file.toPath()), StandardCharsets.UTF_8).replace("\ufeff", "");
    }

    /** With nothing that could act on a terminal. */
    static void say(String text) {
        Harness.CONSOLE.println(text.replaceAll("[\\p{Cc}&&[^\n]]", " ").replace(Harness.FILE_NAME + ":", fileName + ":"));
    }

    static void quit(String reason) {
        say(reason);
        System.exit(2);
    }
}
