import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { launchChromium } from "../../build/chromium.js";
import { serve } from "../../build/test-server.js";

const browser = await launchChromium();
export const site = await serve();
const contexts = [];
const crashes = [];

afterEach(async () => {
  for (const context of contexts.splice(0)) await context.close();
  assert.deepEqual(crashes.splice(0), [], "uncaught errors in the page");
});
after(async () => {
  await browser.close();
  site.close();
});

export const PHONE = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

/** Opens an address, relative to the site, in a new browser profile. `before` runs in the page before its scripts. */
export async function open(address = "", { before, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 860 },
    locale: "en-US",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  contexts.push(context);
  context.setDefaultTimeout(20000);
  const page = await context.newPage();
  page.on("pageerror", (error) => crashes.push(error.stack));
  if (before) await page.addInitScript(before);
  await page.goto(new URL(address, site.url).href);
  return page;
}

export const ready = (page) =>
  page.evaluate(async () => {
    await customElements.whenDefined("marble-escape");
    await Promise.all([...document.querySelectorAll("marble-escape")].map((player) => player.ready));
  });

export async function openPlayground(hash = "", options = {}) {
  const page = await open(`index.html#${hash}`, options);
  await page.locator("#player .headline, #no-board:visible").first().waitFor();
  // Some addresses ask for the extras.
  await page.locator("body:not(.loading)").waitFor();
  await ready(page);
  return page;
}

/** Opens a blog post on another origin that loads one of our scripts. */
export async function openPost(body, { script = "marble-escape.js", headers, ...options } = {}) {
  const page = await open(
    site.host(`<script src="${site.url}${script}" defer></script>${body}`, headers),
    options,
  );
  await ready(page);
  return page;
}

/** Retries `read` until it gives `expected`, or matches it if that is a pattern. */
export async function eventually(read, expected) {
  for (let tries = 400; ; tries--) {
    const actual = await read();
    try {
      return expected instanceof RegExp ? assert.match(actual, expected) : assert.deepEqual(actual, expected);
    } catch (error) {
      if (tries === 0) throw error;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}

export const says = (page, selector, expected) =>
  eventually(() => page.locator(selector).first().textContent(), expected);
export const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

export const frames = (page, count = 3) =>
  page.evaluate(async (count) => {
    for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
  }, count);

/** The pixels of a canvas, in the form that `pixels.js` reads. */
export async function canvasPixels(page, selector = "marble-escape canvas") {
  const { width, height, bytes } = await page
    .locator(selector)
    .first()
    .evaluate((canvas) => {
      const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return { width, height, bytes: new Uint8Array(data.buffer) };
    });
  return { width, height, data: bytes };
}

export const hash = (page) => Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1)));

/** Pastes into the text box with the real clipboard and keys: over everything, or "at the end". */
export async function paste(page, text, where = "over everything") {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.locator("#text").click();
  await page.keyboard.press(where === "at the end" ? "ControlOrMeta+End" : "ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
}

/** Selects the last place in the text box that holds `part`. */
export const selectText = (page, part) =>
  page.locator("#text").evaluate((box, part) => {
    box.focus();
    box.setSelectionRange(box.value.lastIndexOf(part), box.value.lastIndexOf(part) + part.length);
  }, part);

/** Opens the closed section or menu that `control` is in, and gives the control. */
export async function inside(control) {
  const closed = control.first().locator("xpath=ancestor::details[not(@open)]/summary");
  await control.first().waitFor({ state: "attached" });
  if (await closed.count()) await closed.first().click();
  return control;
}

export const pressInside = async (page, name) =>
  (await inside(page.getByRole("button", { name, exact: true, includeHidden: true }).first())).click();

export const chooseRung = async (page, rung) =>
  (await inside(page.locator(`.ladder [value="${rung}"]`))).click();

/** The playground's Watch has no button for it. */
export const toLastStep = (page) => page.locator("marble-escape .frame").first().press("End");

/** Opens Share at one of its forms. */
export async function share(page, form = "Embed") {
  await page.locator("#share").click();
  await page.locator("dialog .segments").getByRole("button", { name: form, exact: true }).click();
}
