// mistake="…": the right run beside a run with that mistake.

import { directionOrders, mistakenReplay, mistakes, Replay } from "#bindings";
import { headline } from "../element/headline.js";
import { attributeError, choice } from "../element/settings.js";
import { firstLine, limitOf } from "../judge.js";
import { compare } from "./compare.js";
import { outputsByOrder } from "./diagnose.js";
import { WORDS } from "./strings.js";

/**
 * @param {Element} host
 * @param {import("../language.js").Lang} lang
 * @param {import("../element/strings.js").Strings} t
 */
export function chosenMistake(host, lang, t) {
  const all = mistakes(lang);
  const ids = all.map(({ id }) => id);
  return all[ids.indexOf(choice(host, "mistake", ids, t))];
}

/** @type {import("../element/element.js").View} */
export async function mistakeView(context) {
  const { host, board, lang, problem, signal, t } = context;
  const words = WORDS[lang];
  const { id, title, advice } = chosenMistake(host, lang, t);
  const wanted = host.getAttribute("order") && choice(host, "order", directionOrders(), t);
  const outputs = await outputsByOrder(board, id, problem, signal);
  if (outputs.length === 0) throw attributeError(words.needsPair);
  const solved = await context.solve(signal, () => {});
  signal.throwIfAborted();

  const answer = firstLine(solved, problem) ?? "?";
  const { order, output } =
    outputs.find((run) => (wanted ? run.order === wanted : run.output !== answer)) ?? outputs[0];
  const best = solved.solution.moves ?? "";
  const wrong = mistakenReplay(board, id, order, problem, best);
  if (!wrong) throw attributeError(words.needsPair);
  const believed = wrong.tilts();
  const noWin = problem === 13459 ? "0" : "-1";
  const isWinBelieved = believed.at(-1)?.outcome === "won" && output !== noWin;
  // With no win to show, the right side shows what the program's own moves really do.
  const ownMoves = believed.slice(0, limitOf(problem)).map(({ move }) => move);
  const right = new Replay(board, answer === noWin ? ownMoves.join("") : best);

  const head = headline(context);
  head.say([title]);
  const dependsOnOrder = outputs.some((run) => run.output !== output);
  compare(context, {
    head: head.root,
    idea: [output === answer && words.harmless, advice, dependsOnOrder && words.order(order)]
      .filter(Boolean)
      .join(" "),
    sides: [
      { title: `${words.right}: ${words.prints(answer)}`, replay: right },
      {
        title: `${words.wrong}: ${words.prints(output)}`,
        replay: wrong,
        afterword: isWinBelieved ? undefined : words.stops,
      },
    ],
    isHarmless: output === answer,
    slowness: 1.3,
    withRoute: true,
  });
}
