// The ladder's rungs, and which of them have been passed on this device.

import { problems } from "../../engine/problems.js";
import { stored } from "../stored.js";

export const ONE_TILT = "tilt";

/** The easiest first. Each but the first is a problem's number. */
export const rungs = () => [ONE_TILT, ...problems().map(String)];

/** @param {{ isOneTilt: boolean, problem: number }} task */
export const rungOf = ({ isOneTilt, problem }) => (isOneTilt ? ONE_TILT : `${problem}`);

/**
 * A list of rungs in storage, which may be blocked.
 * @param {string} name
 */
function rungList(name) {
  /** @type {Set<string>} */
  const known = new Set();
  const all = () => [...new Set([...known, ...(stored(name)?.split(",") ?? [])])];
  return {
    has: (/** @type {string} */ rung) => all().includes(rung),
    add(/** @type {string} */ rung) {
      known.add(rung);
      stored(name, all().join());
    },
  };
}

export const passed = rungList("passed");
/** Those that Check.java was fetched for. A report in a link for any other is someone else's. */
export const checkedInJava = rungList("check-java");
