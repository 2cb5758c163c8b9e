// The text that a recorder gives. `crate/recording/src/log.rs` describes it, and says which steps are left out.

/** @typedef {import("../../engine/types.js").RecordingRequest} RecordingRequest */

const MOST_CHARACTERS = 3e6;
const LINES_IN_SMALL_LOOP = 8;
const ROUNDS_OF_SMALL_LOOP = 24;
const EVENTS_PER_STEP = 40;
const VISITS_AFTER_CUT = 2;
const KEPT_OUTPUT = 40;

/** Thrown through the program to stop it. */
export class Stop extends Error {}

export class Log {
  #text = "";
  /** The line that each call on the stack is at, with its number. */
  #calls = [{ line: 0, number: 0 }];
  #started = 0;
  #steps = 0;
  #events = 0;
  /** @type {Map<number, number>} By line: in the present loop, or since the cut. */
  #visits = new Map();
  /** @type {Map<number, string>} By line. */
  #printed = new Map();
  #step = { place: "", fields: /** @type {string[]} */ ([]) };
  #written = this.#step;
  #isCut = false;
  #hasGap = false;

  /** @param {RecordingRequest} request */
  constructor(request) {
    this.request = request;
  }

  enter() {
    this.#calls.push({ line: 0, number: ++this.#started });
    if (!this.#isCut) this.#visits.clear();
  }

  leave() {
    this.#calls.pop();
    if (!this.#isCut) this.#visits.clear();
  }

  /** @param {number} line It gives whether the step's variables are wanted. */
  begin(line) {
    const call = this.#calls[this.#calls.length - 1];
    call.line = line;
    this.#events++;
    this.#flush();
    const { first, most, stops } = this.request;
    if (!this.#isCut && (this.#steps >= first + most || this.#text.length > MOST_CHARACTERS)) {
      this.#isCut = true;
      this.#visits.clear();
      this.#text += "cut\n";
    }
    if (this.#isCut && stops) throw new Stop();

    const hadGap = this.#hasGap;
    this.#hasGap = !this.#isWanted(line);
    if (this.#hasGap && !hadGap && this.#steps > first) this.#text += "gap\n";
    if (this.#hasGap || ++this.#steps <= first) return false;
    this.#step = { place: `${line} ${this.#calls.length} ${call.number}`, fields: [] };
    return true;
  }

  /** @param {number} line */
  #isWanted(line) {
    const visits = this.#visits;
    const hasLeftLoop = this.#hasGap || visits.size === LINES_IN_SMALL_LOOP;
    if (!this.#isCut && !visits.has(line) && hasLeftLoop) visits.clear();
    const count = (visits.get(line) ?? 0) + 1;
    visits.set(line, count);
    if (this.#isCut) return count <= VISITS_AFTER_CUT;
    return count <= ROUNDS_OF_SMALL_LOOP || this.#events > this.request.most * EVENTS_PER_STEP;
  }

  /** @type {(name: string, value: number | string) => void} */
  add(name, value) {
    this.#step.fields.push(`${name}=${value}`.replace(/\p{Cc}/gu, " "));
  }

  #flush() {
    const { place, fields } = this.#step;
    const before = this.#written;
    if (this.#step === before) return;
    this.#written = this.#step;
    const news = fields.map((field, index) => (field === before.fields[index] ? "" : field));
    // A line may have several statements.
    const isRepeat = place === before.place && fields.length === before.fields.length && !news.some(Boolean);
    if (!isRepeat) this.#text += `${[place, ...news].join("\t")}\n`;
  }

  /** @param {string} text that the program has just printed */
  print(text) {
    const { line } = this.#calls[this.#calls.length - 1];
    const all = (this.#printed.get(line) ?? "") + text;
    this.#printed.delete(line);
    this.#printed.set(line, all.slice(-KEPT_OUTPUT));
  }

  toString() {
    this.#flush();
    const printed = [...this.#printed].map(
      ([line, text]) => `out ${line} ${text.replace(/\s+/g, " ").trim()}`,
    );
    return this.#text + printed.join("\n");
  }
}
