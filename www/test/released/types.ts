// Compiles only while today's types can stand in for the released ones.

import * as now from "marble-escape";
import type * as nowElement from "marble-escape/element";
import type * as thenElement from "./element.js";
import type * as then from "./index.js";

/** A release may add kinds of note. */
type Settled<T> = T extends { code: now.Note["code"]; line: number }
  ? Omit<T, "code">
  : T extends Promise<infer Value>
    ? Promise<Settled<Value>>
    : T extends (...args: infer Args) => infer Result
      ? (...args: Args) => Settled<Result>
      : T extends Error | Uint8Array | AbortSignal | string | number | boolean | null | undefined
        ? T
        : { [Key in keyof T]: Settled<T[Key]> };
type Fits<Narrow extends Wide, Wide> = [Narrow, Wide];

export const functions: Settled<Omit<typeof then, "BoardError">> = now as unknown as Settled<typeof now>;
export const error: then.BoardError = new now.BoardError({ code: "no-red", message: "", line: 1, column: 1 });
export const player: thenElement.MarbleEscapeElement = document.createElement("marble-escape");

export type Names = [
  Fits<then.Problem, now.Problem>,
  Fits<Settled<now.Problem>, Settled<then.Problem>>,
  Fits<then.Direction, now.Direction>,
  Fits<Settled<now.Direction>, Settled<then.Direction>>,
  Fits<then.Outcome, now.Outcome>,
  Fits<Settled<now.Outcome>, Settled<then.Outcome>>,
  Fits<then.Status, now.Status>,
  Fits<Settled<now.Status>, Settled<then.Status>>,
  Fits<then.Board, now.Board>,
  Fits<Settled<now.Board>, Settled<then.Board>>,
  Fits<then.BoardInput, now.BoardInput>,
  Fits<then.Note, now.Note>,
  Fits<Settled<now.Note>, Settled<then.Note>>,
  Fits<then.BoardErrorCode, now.BoardErrorCode>,
  Fits<Settled<now.BoardErrorCode>, Settled<then.BoardErrorCode>>,
  Fits<then.Cell, now.Cell>,
  Fits<Settled<now.Cell>, Settled<then.Cell>>,
  Fits<then.Slide, now.Slide>,
  Fits<Settled<now.Slide>, Settled<then.Slide>>,
  Fits<then.Tilt, now.Tilt>,
  Fits<Settled<now.Tilt>, Settled<then.Tilt>>,
  Fits<then.SolveOptions, now.SolveOptions>,
  Fits<then.UnsolvableReason, now.UnsolvableReason>,
  Fits<Settled<now.UnsolvableReason>, Settled<then.UnsolvableReason>>,
  Fits<then.Solution, now.Solution>,
  Fits<Settled<now.Solution>, Settled<then.Solution>>,
  Fits<then.SliceOptions<number>, now.SliceOptions<number>>,
  Fits<then.ImageOptions, now.ImageOptions>,
  Fits<then.Strategy, now.Strategy>,
  Fits<Settled<now.Strategy>, Settled<then.Strategy>>,
  Fits<then.Ending, now.Ending>,
  Fits<Settled<now.Ending>, Settled<then.Ending>>,
  Fits<then.TraceEvent, now.TraceEvent>,
  Fits<Settled<now.TraceEvent>, Settled<then.TraceEvent>>,
  Fits<then.TraceOptions, now.TraceOptions>,
  Fits<then.Trace, now.Trace>,
  Fits<Settled<now.Trace>, Settled<then.Trace>>,
  Fits<then.GenerateOptions, now.GenerateOptions>,
  Fits<then.Generated, now.Generated>,
  Fits<Settled<now.Generated>, Settled<then.Generated>>,
  Fits<nowElement.StepDetail, thenElement.StepDetail>,
  Fits<nowElement.BoardErrorDetail, thenElement.BoardErrorDetail>,
  Fits<nowElement.MarbleEscapeEventMap, thenElement.MarbleEscapeEventMap>,
  Fits<nowElement.MarbleEscapeElement, thenElement.MarbleEscapeElement>,
];
