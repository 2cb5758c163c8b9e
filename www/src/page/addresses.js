// Addresses on this site, wherever it is served.

import { ATTRIBUTES } from "#options";

/** @param {string} file */
export const beside = (file) => new URL(file, location.href).href;

/** This page, with no query and no hash. */
export const here = () => beside(location.pathname);

/**
 * As strings, less those that say what the playground would do anyway.
 * @param {Record<string, string | number | boolean | undefined>} parameters
 */
export function withoutDefaults(parameters) {
  // Even at its default, a language overrules the reader's, and a strategy asks for its view.
  const usual = (/** @type {string} */ name) =>
    ["lang", "strategy"].includes(name) ? "" : ATTRIBUTES[name]?.usual;
  const pairs = Object.entries(parameters).filter(([name, value]) => value && `${value}` !== usual(name));
  return Object.fromEntries(pairs.map(([name, value]) => [name, `${value}`]));
}

/** @type {(parameters: Parameters<typeof withoutDefaults>[0], page?: string) => string} */
export const linkTo = (parameters, page = "index.html") =>
  beside(`${page}#${new URLSearchParams(withoutDefaults(parameters))}`);

const LOCAL_HOSTS = [
  /^[^.:]*$|\.(local|localhost|lan|internal)$/,
  /^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2,3}$/,
  /^\[(::|f[c-e])/,
];

/** @type {(place?: { protocol: string, hostname: string }) => boolean} Whether readers elsewhere could reach it. By default it is this site. */
export const isPublic = ({ protocol, hostname } = location) =>
  protocol.startsWith("http") && !LOCAL_HOSTS.some((pattern) => pattern.test(hostname.replace(/\.$/, "")));
