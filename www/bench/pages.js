/** @import { Browser, Page } from "playwright-core" */

/**
 * Gives a function that lends a new tab, with an empty post in it.
 * @param {Browser} chromium
 * @param {{ host: (html: string) => string }} site
 * @returns {<T>(use: (page: Page) => Promise<T>) => Promise<T>}
 */
export const newPages = (chromium, site) => async (use) => {
  const page = await chromium.newPage();
  await page.goto(site.host("<p>A post.</p>"));
  // A new tab is still busy starting up.
  await page.waitForTimeout(700);
  return use(page).finally(() => page.close());
};
