// <marble-escape> in the page's own JSX.

import type { HTMLAttributes } from "preact";
import type { OptionAttributes } from "#attributes";
import type { MarbleEscapeElement, MarbleEscapeEventMap } from "../../element/public.js";

type Listeners = {
  [Name in "step" | "end" | "viewchange" | "boardlayout" | "boarderror" as `on${Name}`]?: (
    event: MarbleEscapeEventMap[Name],
  ) => void;
};
type PlayerOptions = {
  [Name in keyof OptionAttributes | "board"]?: string | number | boolean;
};

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "marble-escape": HTMLAttributes<MarbleEscapeElement> & PlayerOptions & Listeners;
    }
  }
}
