// Addresses on this site, wherever it is served.

import { MODES } from "../../element/views/index.js";
import { defaultProblem } from "../../engine/problems.js";

/** @param {string} file */
export const beside = (file) => new URL(file, location.href).href;

/**
 * A link to the playground, less what it would do anyway.
 * @param {Record<string, string | number | boolean | undefined>} parameters
 */
export function linkTo(parameters) {
  /** @type {Record<string, string>} */
  const usual = { problem: `${defaultProblem()}`, mode: MODES[0], speed: "1" };
  const pairs = Object.entries(parameters).filter(([name, value]) => value && `${value}` !== usual[name]);
  return beside(`index.html#${new URLSearchParams(pairs.map(([name, value]) => [name, `${value}`]))}`);
}

/** Whether readers elsewhere could reach this site. */
export const isPublic = () =>
  location.protocol.startsWith("http") &&
  !/^(localhost|\[::1\]|0\.0\.0\.0|(127|10)(\.\d+){3}|192\.168(\.\d+){2}|172\.(1[6-9]|2\d|3[01])(\.\d+){2})$|\.local(host)?$/.test(
    location.hostname,
  );
