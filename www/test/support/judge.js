import { open } from "./browser.js";

export async function openJudge(hash = "", options = {}) {
  const page = await open(`index.html#mode=judge&${hash}`, options);
  await page.locator(".cm-editor").waitFor();
  return page;
}

export const give = (page, { name, source }) =>
  page
    .locator("input[name=source]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(source) });

/** Waits for the run to end, and reads its report. */
export async function reportOf(page) {
  await page.locator(".report[data-state=ended]").waitFor({ timeout: 90_000 });
  return page.locator(".report").evaluate((root) => {
    const all = (selector, read) => [...root.querySelectorAll(selector)].map(read);
    const text = (selector) => root.querySelector(selector)?.textContent;
    return {
      verdict: root.dataset.verdict,
      notes: all("[data-code]", (note) => note.dataset.code),
      causes: all("[data-mistake]", (cause) => cause.dataset.mistake),
      findings: all("[data-finding]", (finding) => finding.dataset.finding),
      scores: all("[data-group]", (row) => row.lastChild.textContent),
      input: text(".input pre"),
      expected: text(".expected pre"),
      printed: text(".printed pre"),
      errors: text(".errors pre"),
      line: Number(text(".errors button")?.match(/\d+/)) || undefined,
      text: root.textContent,
    };
  });
}

/** Does `act`, which starts a run, and reads that run's report. */
export async function afterRun(page, act) {
  await page.evaluate(() => {
    const root = document.querySelector(".report");
    window.hasStarted = false;
    new MutationObserver((changes) => {
      window.hasStarted ||= changes.some(({ oldValue }) => oldValue === "running");
    }).observe(root, {
      attributeFilter: ["data-state"],
      attributeOldValue: true,
    });
  });
  await act();
  await page.waitForFunction(() => window.hasStarted, null, { timeout: 90_000 });
  return reportOf(page);
}

export const judge = (page, file) => afterRun(page, () => give(page, file));

/** Waits for the end of the judging. Gives the fault's line, or 0, and what the report says of it. */
export async function faultOf(page) {
  const report = page.locator(".report[data-state=ended][data-fault-line]");
  await report.waitFor({ timeout: 90_000 });
  const line = Number(await report.getAttribute("data-fault-line"));
  const sentences = await report.locator(".fault p").evaluateAll((all) => all.map((p) => p.firstChild.data));
  return line ? { line, sentence: sentences.join(" ") } : { line };
}

/** Opens a file with no judging, and runs it on the problem's second sample. */
export async function trySample(page, source) {
  await page.evaluate((source) => navigator.clipboard.writeText(source), source);
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
  if (!(await page.locator(".trial").evaluate((section) => section.open)))
    await page.click(".trial > summary");
  await page.getByRole("button", { name: "Sample 2" }).click();
  await page.locator(".trial .outputs pre").first().waitFor({ timeout: 90_000 });
}

/** Where a stepper has the marbles at the start of its first few states, as "(row, col) (row, col)". */
export async function statesIn(stepper, most) {
  await stepper.locator("input[type=range]").fill("0", { timeout: 90_000 });
  const states = [];
  while (states.length < most) {
    await stepper.getByRole("button", { name: "State: forward" }).click();
    const marbles = await stepper.locator(".marbles .value").allTextContents();
    states.push(marbles.map((text) => text.match(/\(\d, \d\)$/)).join(" "));
  }
  return states;
}
