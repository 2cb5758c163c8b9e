// Check.java: from the page, through a JDK, and back to the page by its link.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { open, press } from "../../www/test/support/browser.js";
import { DIFFERENCES } from "../../www/test/support/differences.js";
import { HABITS, steadyNotes } from "../../www/test/support/habits.js";
import { afterRun, faultOf, give, judge, openJudge, reportOf } from "../../www/test/support/judge.js";
import { PROBLEMS, program, solving, WRONG_STEP_BACK } from "../../www/test/support/programs.js";

async function download(page, file, folder = mkdtempSync(join(tmpdir(), "marble-"))) {
  await give(page, file);
  await page.locator(".welcome ol").waitFor();
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Get Check.java")]);
  await saved.saveAs(join(folder, saved.suggestedFilename()));
  return folder;
}

async function outcome(cwd, ...words) {
  const env = { ...process.env, LC_ALL: "C.UTF-8" };
  const { stdout, stderr, status } = spawnSync("java", ["-Xmx512m", ...words], {
    cwd,
    env,
    encoding: "utf8",
  });
  const link = stdout.match(/^http\S+$/m)?.[0];
  assert.ok(link, stdout + stderr);
  const page = await open(link);
  const report = await reportOf(page);
  assert.equal(status, report.verdict === "accepted" ? 0 : 1);
  assert.ok(stdout.includes(`\n${await page.locator(".report h2").textContent()}\n`), stdout);
  assert.ok(stdout.includes(report.input ?? ""), stdout);
  await page.close();
  return { ...report, link, recorded: stdout.match(/^(http|file)\S+$/gm)[1] };
}

function checkJava(folder, { name, source }) {
  writeFileSync(join(folder, name), source);
  return outcome(folder, "Check.java");
}

for (const problem of PROBLEMS) {
  test(`right and wrong programs for ${problem}, scored as the page scores the same bug`, async () => {
    const page = await openJudge(`problem=${problem}`);
    const right = { name: "Main.java", source: solving("Main.java", problem) };
    const folder = await download(page, right);
    assert.equal((await checkJava(folder, right)).verdict, "accepted");

    const wrong = await checkJava(folder, {
      ...right,
      source: solving("Main.java", problem, ...WRONG_STEP_BACK),
    });
    assert.equal(wrong.verdict, "wrong-answer");
    assert.match(wrong.text, /Possible causes:.*Stepping the wrong marble back/s);
    // Which wrong moves are printed depends on the order of directions.
    if (problem === 15644) return;
    const twin = await judge(page, {
      name: "a.js",
      source: solving("lines.cjs", problem, ...WRONG_STEP_BACK),
    });
    assert.deepEqual(wrong.scores, twin.scores);
  });
}

test("programs as people save them", async () => {
  const page = await openJudge();
  for (const [title, file, verdict, notes = [], more = {}] of [...HABITS, ...DIFFERENCES].filter(
    ([, { name }]) => name.endsWith(".java"),
  )) {
    const report = await checkJava(await download(page, file), file);
    assert.deepEqual([title, report.verdict, steadyNotes(report.notes)], [title, verdict, notes]);
    if (more.errors) assert.match(report.errors, more.errors);
  }
  const loop = {
    name: "Main.java",
    source: "public class Main { public static void main(String[] a) { for (;;); } }",
  };
  assert.equal((await checkJava(await download(page, loop), loop)).verdict, "time-limit");
});

test("an output typed for the next board can clear a possible cause", async () => {
  const wrong = { name: "Main.java", source: solving("Main.java", 13460, ...WRONG_STEP_BACK) };
  const { link } = await checkJava(await download(await openJudge(), wrong), wrong);
  // With all its runs only one cause is left, and then no board is offered.
  const withOneRun = (_, packed) => {
    const report = JSON.parse(inflateSync(Buffer.from(packed, "base64url")));
    const runs = report.runs.slice(0, 1);
    return `report=1-${deflateSync(JSON.stringify({ ...report, runs })).toString("base64url")}`;
  };
  const page = await open(link.replace(/report=1-([\w-]+)/, withOneRun));
  await page.getByRole("textbox", { name: "Your output" }).fill("9");
  assert.deepEqual((await afterRun(page, () => page.keyboard.press("Enter"))).causes, []);
});

test("as an IDE runs it: in a package, among other programs, compiled for Java 8, from the project's root", async () => {
  const project = mkdtempSync(join(tmpdir(), "marble-"));
  const folder = join(project, "src/boj");
  mkdirSync(folder, { recursive: true });
  const named = (name) => `package boj;\n${solving("Main.java", 13460, "class Main", `class ${name}`)}`;
  writeFileSync(join(folder, "Other.java"), named("Other").replace(...WRONG_STEP_BACK));
  writeFileSync(join(folder, "Marbles.java"), named("Marbles"));
  await download(await openJudge(), { name: "Marbles.java", source: named("Marbles") }, folder);
  const sources = ["Check", "Marbles", "Other"].map((name) => `src/boj/${name}.java`);
  const javac = spawnSync(
    "javac",
    ["--release", "8", "-Xlint:all,-options", "-Werror", "-d", "out", ...sources],
    { cwd: project },
  );
  assert.equal(javac.status, 0, `${javac.stderr}`);
  const { verdict, notes } = await outcome(project, "-cp", "out", "boj.Check");
  assert.deepEqual([verdict, steadyNotes(notes)], ["accepted", ["package", "class-name"]]);
});

test("the first rung in Java, which counts as passed only on the device that fetched Check.java", async () => {
  const page = await openJudge("rung=tilt");
  const right = { name: "Main.java", source: program("Tilt.java") };
  const folder = await download(page, right);
  const wrong = await checkJava(folder, {
    ...right,
    source: program("Tilt.java", "round < 20", "round < 1"),
  });
  assert.match(wrong.text, /Wrong answer.*tilts were tried.*counted from 0/s);

  const { verdict, link } = await checkJava(folder, right);
  assert.equal(verdict, "accepted");
  const [stranger, own] = [await open(link), await page.context().newPage()];
  await own.goto(link);
  await Promise.all([stranger, own].map(reportOf));
  assert.deepEqual(
    await Promise.all([stranger, own].map((tab) => tab.locator(".ladder .passed").count())),
    [0, 1],
  );
});

test("a name in another encoding gets no verdict, and is told what to do", async () => {
  const source = Buffer.from(program("Main.java").replaceAll("red_count", "\xbb\xa1\xb0\xad"), "latin1");
  const cwd = await download(await openJudge(), { name: "Main.java", source });
  writeFileSync(join(cwd, "Main.java"), source);
  const { stdout, stderr } = spawnSync("java", ["Check.java"], { cwd, encoding: "utf8" });
  assert.match(stdout + stderr, /Save the file as UTF-8/);
  assert.doesNotMatch(stdout, /Compile error/);
});

test("a stray Main.java isn't judged, a full heap still gives a board, and errors cite the file, with no escapes", async () => {
  const body = (
    lines,
  ) => `public class Mine { static java.util.LinkedList<Object> kept = new java.util.LinkedList<>();
    public static void main(String[] a) { ${lines} } }`;
  const mine = { name: "풀이.java", source: body("for (;;) kept.add(new int[99]);") };
  const cwd = await download(await openJudge(), mine);
  writeFileSync(join(cwd, "Main.java"), program("Main.java"));
  const output = (source) => {
    writeFileSync(join(cwd, "Work.java"), source);
    return spawnSync("java", ["-Xmx96m", "-XX:+UseSerialGC", "Check.java"], { cwd, encoding: "utf8" }).stdout;
  };
  assert.match(output(mine.source), /Runtime error.*simplest failing board:\n3 10/s);
  const thrown = output(body('throw new Error("\\u001b[2J");'));
  assert.deepEqual([thrown.includes("Work.java:2"), thrown.includes("\x1b")], [true, false]);
});

test("a wrong program is recorded, and only the second link holds its source", async () => {
  const wrong = { name: "Main.java", source: program("Main.java", ...WRONG_STEP_BACK) };
  const { link, recorded } = await checkJava(await download(await openJudge(), wrong), wrong);
  assert.deepEqual(await faultOf(await open(link)), { line: 0 });
  const page = await open(recorded);
  const { line, sentence } = await faultOf(page);
  assert.match(sentence, /should leave (red|blue) at/);
  assert.match(wrong.source.split("\n")[line - 1], /-= steps/);
  await press(page, "Share");
  assert.match(await page.locator("dialog .has-source").textContent(), /includes your whole source/);
});
