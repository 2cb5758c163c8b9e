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

/** Waits for the recording too. Gives the fault's line, or 0, and what the player says of it. */
export async function faultOf(page) {
  const report = page.locator(".report[data-fault-line]");
  await report.waitFor({ timeout: 90_000 });
  const line = Number(await report.getAttribute("data-fault-line"));
  const player = report.locator(".walk marble-escape");
  if ((await player.count()) === 0) return { line };
  await player.evaluate((player) => player.ready);
  return { line, sentence: await player.locator(".sentence").textContent() };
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

/** Where a player of a recording has the marbles at the start of each state, as `rows` joined by "/". */
export async function statesIn(player, most = 6) {
  await player.waitFor({ timeout: 90_000 });
  return player.evaluate(async (player, most) => {
    await player.ready;
    const part = (selector) => player.shadowRoot.querySelector(selector);
    const states = [];
    player.seek(0);
    for (let i = 0; i < most; i++) {
      part('[aria-label="State: forward"]').click();
      states.push(part(".stage .unseen").textContent.match(/^#.*/gm).join("/"));
    }
    return states;
  }, most);
}
