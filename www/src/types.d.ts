/** The Baekjoon problems that share these rules. */
export type Problem = 13459 | 13460 | 15644 | 15653;
export type Direction = "L" | "R" | "U" | "D";
export type Outcome = "moved" | "still" | "won" | "lost";
export type Status = "solved" | "unsolvable" | "over-limit" | "gave-up";

export interface Board {
  /** The rows as the judge writes them. */
  rows: string[];
  /** What was guessed in reading it, and whether the judge would take it. */
  notes: Note[];
}

/** A parsed board, or any text that `parse` takes. */
export type BoardInput = string | { readonly rows: readonly string[] };

export interface Note {
  code: "zero-as-hole" | "size-swapped" | "outside-judge-constraints";
  message: string;
  line: number;
  column: number;
}

export type BoardErrorCode =
  | "no-board"
  | "ragged-row"
  | "unknown-cell"
  | "size-mismatch"
  | "open-border"
  | "no-red"
  | "no-hole"
  | "too-large"
  | "too-many-marbles"
  | "bad-code"
  | "gave-up";

export class BoardError extends Error {
  constructor(fault: { code: BoardErrorCode; message: string; line?: number; column?: number });
  code: BoardErrorCode;
  /** From 1, in the text as given. Absent when no one place is at fault. */
  line?: number;
  /** From 1, in Unicode code points. */
  column?: number;
}

/** Counted from 0 at the top left. */
export interface Cell {
  row: number;
  col: number;
}

export interface Slide {
  color: "red" | "blue";
  from: Cell;
  to: Cell;
  dropped: boolean;
}

export interface Tilt {
  outcome: Outcome;
  rows: string[];
  /** The position to go on from, or null once the game is won or lost. */
  board: Board | null;
  /** One for each marble, moved or not. A leader comes before its followers. */
  slides: Slide[];
}

export interface SolveOptions {
  /** The longest win to look for. There is no limit unless one is given. */
  limit?: number | null;
  /** The most positions to remember. The default keeps memory under 256 MB. */
  maxStates?: number;
}

export type UnsolvableReason = "red-never-drops" | "only-blue-drops" | "some-red-stays" | "blue-always-drops";

export type Solution = { /** Different positions reached, the start included. */ states: number } & (
  | { status: "solved"; moves: string }
  | { status: "unsolvable"; moves: null; reason: UnsolvableReason }
  | { status: "over-limit" | "gave-up"; moves: null }
);

/** The options of every call that works in slices. */
export interface SliceOptions<Progress> {
  /** Aborting it rejects the call with the signal's reason. */
  signal?: AbortSignal;
  /** Called after each slice of work. */
  onProgress?: (progress: Progress) => void;
}

export interface ImageOptions {
  /** A sequence to show in place of the optimal one, as letters: up to 1,000 of them. */
  moves?: string;
  /** The longer side in pixels, from 64 to 2048. The default is 480. */
  size?: number;
  /** The default is "light". */
  theme?: "light" | "dark";
  /** From 0.1 to 10. The default is 1. */
  speed?: number;
}

/** Loads the WebAssembly. Safe to call twice, or concurrently. */
export function init(): Promise<void>;

/** The first board in the text. Throws a `BoardError` if that board is bad. */
export function parse(text: string): Board;

/** Every board in the text, in order, each with the answer that the text states for it. */
export function parseAll(text: string): ({ board: Board; stated: number | null } | { error: BoardError })[];

export function tilt(board: BoardInput, direction: Direction): Tilt;

/** The shortest win: of equally short ones, the first in L, R, U, D order. */
export function solve(board: BoardInput, options?: SolveOptions): Solution;

/** As `solve`, without blocking the page. */
export function solveAsync(
  board: BoardInput,
  options?: SolveOptions & SliceOptions<{ states: number }>,
): Promise<Solution>;

/** The judge's exact output, with no final newline. Throws a `BoardError` ("gave-up") if it can't know. */
export function answer(board: BoardInput, problem?: Problem): string;

/** The one-line board code, which `parse` reads back. */
export function encode(board: BoardInput): string;

/** A looping SVG that plays inside `<img>`. A board with no win gives a still picture. */
export function toSvg(board: BoardInput, options?: ImageOptions): string;

/** A looping GIF. It needs a canvas, so it works in browsers only. */
export function toGif(
  board: BoardInput,
  options?: ImageOptions & SliceOptions<{ done: number; total: number }>,
): Promise<Uint8Array>;

export type Strategy = "bfs" | "dfs" | "brute-force";

/** What became of a tilt. "open" means that the search goes on from it. */
export type Ending = "open" | "seen" | "lost" | "still" | "too-deep" | "no-better" | "won";

export interface TraceEvent {
  /** The tilts from the start, ending with this one. */
  moves: string;
  ending: Ending;
  /** For brute force: the whole sequence being tried. */
  sequence?: string;
}

export interface TraceOptions extends SliceOptions<{ simulated: number }> {
  /** The default is "bfs". */
  strategy?: Strategy;
  /** The longest win to look for, up to 200. The default is 10. */
  limit?: number;
  /** Gives up after simulating this many tilts. The default is 20 million. */
  maxTilts?: number;
}

export interface Trace {
  status: Status;
  moves: string | null;
  /** The exact number of tilts simulated. */
  simulated: number;
  /** One for each of the first 600 tilts. */
  events: TraceEvent[];
}

/** Runs one of the three textbook searches, and tells what it did. */
export function trace(board: BoardInput, options?: TraceOptions): Promise<Trace>;

export interface GenerateOptions extends SliceOptions<{ tilts: number; layouts: number; budget: number }> {
  /** From 3 to 20. The default is 10. */
  rows?: number;
  /** From 3 to 20. The default is 10. */
  cols?: number;
  /** The length of the shortest win. The default is 10. */
  tilts?: number;
  /** The same seed gives the same board, within one release. The default is random. */
  seed?: number;
  /** Gives up after trying this many layouts. The default is a million, and fewer above 10×10. */
  maxLayouts?: number;
}

export interface Generated {
  status: "generated" | "gave-up";
  /** After giving up, the longest board that was found. */
  board: Board;
  /** The length of that board's shortest win. */
  tilts: number;
}

/** Makes a board with one red, one blue and one hole whose shortest win takes exactly `tilts`. */
export function generate(options?: GenerateOptions): Promise<Generated>;
