import { open, site } from "./browser.js";

/** Makes an image with one of the package's calls that need a canvas. */
export async function inBrowser(call, board, options) {
  const page = await open("embed.html");
  const make = async ([url, call, board, options]) => (await import(url))[call](board, options);
  return Buffer.from(await page.evaluate(make, [`${site.url}npm/index.js`, call, board, options]));
}
