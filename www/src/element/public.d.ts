import type { OptionAttributes } from "#attributes";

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
  /** For `bad-attribute`: the one whose value is wrong, if any one is. */
  attribute?: string;
  line?: number;
  column?: number;
}

/** Where the board is drawn, in CSS pixels from the element's top left corner. */
export interface BoardLayoutDetail {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface MarbleEscapeEventMap extends HTMLElementEventMap {
  step: CustomEvent<StepDetail>;
  end: CustomEvent<StepDetail>;
  /** The attributes that would bring a new player to where this one stands. An empty one can be left out. */
  viewchange: CustomEvent<Record<string, string>>;
  boardlayout: CustomEvent<BoardLayoutDetail>;
  /** The reader pressed Full screen. Cancel it to fill the screen with more than the player. */
  fullscreenrequest: CustomEvent<object>;
  boarderror: CustomEvent<BoardErrorDetail>;
}

export interface MarbleEscapeElement extends HTMLElement {
  /** Resolves once the latest attributes are shown, as a board or as an error. It never rejects. */
  readonly ready: Promise<void>;
  /** The last step reached. Setting it is the same as `seek`. */
  step: number;
  /** The sequence shown. Setting it sets the attribute. */
  moves: string;
  /** The tilts that lead from the start to the position on screen. */
  readonly path: string;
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

/** The element's attributes in JSX. It names nothing of React's, so that it also compiles without React. */
export interface MarbleEscapeAttributes extends OptionAttributes {
  board?: string;
  /** Several codes, with spaces between them, in place of `board`. */
  boards?: string;
  /** `key`, `ref`, `style`, `children` and the like. */
  [other: string]: unknown;
}

// @ts-ignore: it is an error only where React is installed without its types
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "marble-escape": MarbleEscapeAttributes;
    }
  }
}
