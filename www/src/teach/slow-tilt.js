// mode="tilt": why the leading marble must move first.

import { slowTilt } from "#bindings";
import { headline } from "../element/headline.js";
import { attributeError } from "../element/settings.js";
import { compare } from "./compare.js";
import { WORDS } from "./strings.js";

/** @type {import("../element/element.js").View} */
export async function slowTiltView(context) {
  const { board, lang, signal } = context;
  const words = WORDS[lang];
  const moves = context.moves || (await context.solve(signal, () => {})).solution.moves || "";
  signal.throwIfAborted();
  const [right, wrong] = slowTilt(board, moves);
  if (!right) throw attributeError(words.noOrder);

  const head = headline(context);
  head.say([words.slowTitle]);
  compare(context, {
    head: head.root,
    idea: words.slowIdea,
    sides: [
      { title: words.leaderFirst, replay: right },
      { title: words.followerFirst, replay: wrong },
    ],
    slowness: 2.6,
    withRoute: false,
  });
}
