export interface StepDetail {
  /** 0 is the start. */
  step: number;
  /** The tilt that led here, or null at the start. */
  move: "L" | "R" | "U" | "D" | null;
  outcome: "moved" | "still" | "won" | "lost" | null;
}

export interface BoardErrorDetail extends Error {
  /** A `BoardError` code, `bad-attribute` or `no-wasm`. */
  code: string;
  line?: number;
  column?: number;
}

export interface MarbleEscapeEventMap extends HTMLElementEventMap {
  step: CustomEvent<StepDetail>;
  end: CustomEvent<StepDetail>;
  boarderror: CustomEvent<BoardErrorDetail>;
}

export interface MarbleEscapeElement extends HTMLElement {
  /** Resolves once the latest attributes are shown, as a board or as an error. It never rejects. */
  readonly ready: Promise<void>;
  /** The last step reached. Setting it is the same as `seek`. */
  step: number;
  /** The sequence shown. Setting it sets the attribute. */
  moves: string;
  play(): void;
  pause(): void;
  /** Pauses at a step. A fraction stops partway through a tilt. */
  seek(step: number): void;
  addEventListener<Name extends keyof MarbleEscapeEventMap>(
    name: Name,
    listener: (this: MarbleEscapeElement, event: MarbleEscapeEventMap[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    name: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "marble-escape": MarbleEscapeElement;
  }
}
