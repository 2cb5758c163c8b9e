// What a visitor downloads before anything is painted, for the benchmark and the size budgets.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "./shell.js";

/** @param {string} name */
export const built = (name) => readFileSync(join(root, "dist", name), "utf8");

/** @param {string[]} names each is compressed alone, as a server would */
export const gzippedSize = (...names) =>
  names.reduce((sum, name) => sum + gzipSync(built(name), { level: 9 }).length, 0);

/** The page and all that it names. A test holds that a first visit fetches nothing else. */
export const firstLoad = () => [
  "index.html",
  ...new Set(built("index.html").match(/(?<= (?:src|href)=")[^"]+\.(js|css|svg)(?=")/g)),
];
