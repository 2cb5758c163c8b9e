// The types as release d88e78c declared them. Never edit this file.

export interface StepDetail {
  step: number;
  move: "L" | "R" | "U" | "D" | null;
  outcome: "moved" | "still" | "won" | "lost" | null;
}

export interface BoardErrorDetail extends Error {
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
  readonly ready: Promise<void>;
  step: number;
  moves: string;
  play(): void;
  pause(): void;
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
