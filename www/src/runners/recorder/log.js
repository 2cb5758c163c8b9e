// The text that a recorder gives. `crate/recording/src/log.rs` describes it.

/** @typedef {{ input: string, most: number, stops: boolean }} RecordingRequest After `most` steps the log ends, and if it `stops`, so does the program. */

const MOST_CHARACTERS = 3e6;

/** Thrown through the program to stop it. */
export class Cut extends Error {}

export class Log {
  #text = "";
  #place = "";
  #steps = 0;
  /** @type {string[]} */
  #fields = [];
  /** @type {string[]} */
  #previous = [];
  isCut = false;

  /** @param {RecordingRequest} request */
  constructor(request) {
    this.request = request;
  }

  /** @type {(line: number, depth: number, call: number) => boolean} Whether the step's variables are wanted. */
  begin(line, depth, call) {
    const place = `${line} ${depth} ${call}`;
    this.isCut ||= this.#steps === this.request.most || this.#text.length > MOST_CHARACTERS;
    if (this.isCut && this.request.stops) throw new Cut();
    if (this.isCut || place === this.#place) return false;
    [this.#place, this.#previous, this.#fields] = [place, this.#fields, []];
    this.#text += `\n${place}`;
    this.#steps++;
    return true;
  }

  /** @type {(name: string, value: number | string) => void} */
  add(name, value) {
    const field = `${name}=${value}`.replace(/\p{Cc}/gu, " ");
    this.#text += field === this.#previous[this.#fields.length] ? "\t" : `\t${field}`;
    this.#fields.push(field);
  }

  toString() {
    return this.#text + (this.isCut ? "\ncut" : "");
  }
}
