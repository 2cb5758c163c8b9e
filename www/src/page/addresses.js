// Addresses on this site, wherever it is served.

import { defaultProblem } from "../engine/problems.js";
import { MODES } from "../shared/views.js";

/** @param {string} file */
export const beside = (file) => new URL(file, location.href).href;

/** This page, with no query and no hash. */
export const here = () => beside(location.pathname);

/**
 * As strings, less those that say what the playground would do anyway.
 * @param {Record<string, string | number | boolean | undefined>} parameters
 */
export function withoutDefaults(parameters) {
  /** @type {Record<string, string>} */
  const usual = { problem: `${defaultProblem()}`, mode: MODES[0], speed: "1", route: "all", visited: "pair" };
  const pairs = Object.entries(parameters).filter(([name, value]) => value && `${value}` !== usual[name]);
  return Object.fromEntries(pairs.map(([name, value]) => [name, `${value}`]));
}

/** @type {(parameters: Parameters<typeof withoutDefaults>[0], page?: string) => string} */
export const linkTo = (parameters, page = "index.html") =>
  beside(`${page}#${new URLSearchParams(withoutDefaults(parameters))}`);

/** Whether readers elsewhere could reach this site. */
export const isPublic = () =>
  location.protocol.startsWith("http") &&
  !/^(localhost|\[::1\]|0\.0\.0\.0|(127|10)(\.\d+){3}|192\.168(\.\d+){2}|172\.(1[6-9]|2\d|3[01])(\.\d+){2})$|\.local(host)?$/.test(
    location.hostname,
  );
