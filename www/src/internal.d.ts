// What the wasm hands to www/src beyond the public types.

import type { Board, BoardErrorCode, Direction, Outcome } from "./types";

export interface Fault {
  code: BoardErrorCode;
  message: string;
  line?: number;
  column?: number;
}

export type Place = [line: number, column: number];

export interface Entry {
  board: Board | null;
  error: Fault | null;
  stated: number | null;
  /** The rows with an open border closed. */
  walled: string[] | null;
  /** From the board's first character to just past its last. */
  span: [Place, Place] | null;
}

export interface TiltSummary {
  move: Direction;
  outcome: Outcome;
  /** How long its animation takes at normal speed. */
  seconds: number;
}

export interface Mistake {
  id: string;
  /** The code of a board that exposes it. */
  board: string;
  title: string;
  advice: string;
}
