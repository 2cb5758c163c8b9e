// Records JavaScript, by running it with a probe before each statement.

import { parser } from "@lezer/javascript";
import { childrenOf, instrument } from "../recorder/instrument.js";
import { Log } from "../recorder/log.js";

/** @import { Dialect, Node } from "../recorder/instrument.js" */

const SMALL = 6;
const LARGEST_GRID = 12;
const BINDERS = /^(VariableDeclaration|ParamList|For\w*Spec|\w+Pattern|PatternProperty)$/;

/** @type {(node: Node) => Node[]} */
const definitionsIn = (node) =>
  childrenOf(node).flatMap((child) =>
    child.name === "VariableDefinition" ? child : BINDERS.test(child.name) ? definitionsIn(child) : [],
  );

/** @type {Dialect} */
const JAVASCRIPT = {
  parser,
  // A function reads each, since one that is still to be initialised throws.
  declared: (node, text) =>
    definitionsIn(node)
      .map(text)
      .map((name) => ({ name, probe: `${name}:()=>${name}` })),
  isSkipped: (node, text) => text(node).startsWith("constructor"),
  probe: (variables, line) =>
    `$recorder.begin(${line})&&$recorder.add({${variables.map(({ probe }) => probe)}})`,
  call: ["$recorder.enter();try{", "}finally{$recorder.leave()}"],
};

/** @param {string} source */
export const withProbes = (source) => instrument(source, JAVASCRIPT);

/** @type {(value: unknown) => string | undefined} */
function rowOf(value) {
  if (typeof value === "string") return value;
  const isLetter = (/** @type {unknown} */ cell) => typeof cell === "string" && cell.length === 1;
  return Array.isArray(value) && value.length > 0 && value.every(isLetter) ? value.join("") : undefined;
}

/** @type {(log: Log, name: string, value: any, depth: number) => void} */
function show(log, name, value, depth) {
  if (["number", "boolean", "undefined"].includes(typeof value) || value === null)
    return log.add(name, `${value}`);
  if (typeof value === "string") return log.add(name, `"${value.slice(0, LARGEST_GRID)}"`);
  if (typeof value !== "object" || depth > 2) return;
  if (!Array.isArray(value)) {
    // Descriptors, since a getter is the program's own code.
    const fields = Object.entries(Object.getOwnPropertyDescriptors(value));
    if (fields.length <= 2 * SMALL && !("on" in value))
      for (const [field, { value }] of fields) show(log, `${name}.${field}`, value, depth + 1);
    return;
  }
  const rows = value.slice(0, LARGEST_GRID).map(rowOf);
  if (rows.some((row) => row?.includes("###")))
    log.add(name, `|${rows.map((row) => row?.slice(0, LARGEST_GRID)).join("|")}`);
  else if (value.length <= (typeof value[0] === "object" ? 4 : SMALL))
    for (const [i, item] of value.entries()) show(log, `${name}[${i}]`, item, depth + 1);
}

/** @param {import("../recorder/log.js").RecordingRequest} request The probes then write to the log that this gives. */
export function startRecording(request) {
  const log = new Log(request);
  const $recorder = {
    enter: () => log.enter(),
    leave: () => log.leave(),
    begin: (/** @type {number} */ line) => log.begin(line),
    /** @param {Record<string, () => unknown>} variables */
    add(variables) {
      for (const [name, read] of Object.entries(variables)) {
        try {
          show(log, name, read(), 0);
        } catch {
          // It has no value yet.
        }
      }
    },
  };
  Object.assign(globalThis, { $recorder });
  return log;
}
