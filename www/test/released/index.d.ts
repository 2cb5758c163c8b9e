// The types as release d88e78c declared them. Never edit this file.

export type Problem = 13459 | 13460 | 15644 | 15653;
export type Direction = "L" | "R" | "U" | "D";
export type Outcome = "moved" | "still" | "won" | "lost";
export type Status = "solved" | "unsolvable" | "over-limit" | "gave-up";

export interface Board {
  rows: string[];
  notes: Note[];
}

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
  line?: number;
  column?: number;
}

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
  board: Board | null;
  slides: Slide[];
}

export interface SolveOptions {
  limit?: number | null;
  maxStates?: number;
}

export type UnsolvableReason = "red-never-drops" | "only-blue-drops" | "some-red-stays" | "blue-always-drops";

export type Solution = { /** Different positions reached, the start included. */ states: number } & (
  | { status: "solved"; moves: string }
  | { status: "unsolvable"; moves: null; reason: UnsolvableReason }
  | { status: "over-limit" | "gave-up"; moves: null }
);

export interface SliceOptions<Progress> {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export interface ImageOptions {
  moves?: string;
  size?: number;
  theme?: "light" | "dark";
  speed?: number;
}

export function init(): Promise<void>;

export function parse(text: string): Board;

export function parseAll(text: string): ({ board: Board; stated: number | null } | { error: BoardError })[];

export function tilt(board: BoardInput, direction: Direction): Tilt;

export function solve(board: BoardInput, options?: SolveOptions): Solution;

export function solveAsync(
  board: BoardInput,
  options?: SolveOptions & SliceOptions<{ states: number }>,
): Promise<Solution>;

export function answer(board: BoardInput, problem?: Problem): string;

export function encode(board: BoardInput): string;

export function toSvg(board: BoardInput, options?: ImageOptions): string;

export function toGif(
  board: BoardInput,
  options?: ImageOptions & SliceOptions<{ done: number; total: number }>,
): Promise<Uint8Array>;

export type Strategy = "bfs" | "dfs" | "brute-force";

export type Ending = "open" | "seen" | "lost" | "still" | "too-deep" | "no-better" | "won";

export interface TraceEvent {
  moves: string;
  ending: Ending;
  sequence?: string;
}

export interface TraceOptions extends SliceOptions<{ simulated: number }> {
  strategy?: Strategy;
  limit?: number;
  maxTilts?: number;
}

export interface Trace {
  status: Status;
  moves: string | null;
  simulated: number;
  events: TraceEvent[];
}

export function trace(board: BoardInput, options?: TraceOptions): Promise<Trace>;

export interface GenerateOptions extends SliceOptions<{ tilts: number; layouts: number; budget: number }> {
  rows?: number;
  cols?: number;
  tilts?: number;
  seed?: number;
  maxLayouts?: number;
}

export interface Generated {
  status: "generated" | "gave-up";
  board: Board;
  tilts: number;
}

export function generate(options?: GenerateOptions): Promise<Generated>;
