// The Mistakes mode: from what a program printed to what may be wrong with it.

import { mistakes } from "#bindings";
import { h } from "../dom.js";
import { findAnswer } from "../judge.js";
import { outputsByOrder } from "../teach/diagnose.js";
import { WORDS } from "../teach/strings.js";
import { openBoard } from "./presets.js";
import { state, update, watch } from "./state.js";
import { button, find, refill, segments, tr } from "./ui.js";

export function startDebugger() {
  const [asking, gallery] = [find("div", "diagnosis"), find("div", "mistakes")];
  const [label, causes] = [h("label", { for: "printed" }), h("div", { class: "chips", role: "status" })];
  const printed = h("input", { id: "printed", type: "number", oninput: diagnose });
  asking.append(label, printed, causes);
  let cancel = new AbortController();

  function diagnose() {
    cancel.abort();
    cancel = new AbortController();
    const { signal } = cancel;
    causes.replaceChildren();
    if (asking.hidden || printed.value === "") return;
    findCauses(`${printed.valueAsNumber}`, signal).then(
      (found) => signal.aborted || causes.replaceChildren(...found),
      (error) => signal.aborted || reportError(error),
    );
  }

  watch(["mode", "board", "problem", "lang"], () => {
    asking.hidden = state.mode !== "mistakes";
    label.textContent = tr("On this board, my program printed", "이 보드에서 내 코드의 출력은");
    diagnose();
  });

  watch(["mode", "mistake", "lang"], () => {
    gallery.hidden = !["mistakes", "tilt", "search"].includes(state.mode);
    if (gallery.hidden) return;
    const all = mistakes(state.lang);
    const show = (/** @type {string} */ id) => {
      printed.value = "";
      openBoard(all.find((mistake) => mistake.id === id)?.board ?? state.board, {
        mode: "mistakes",
        mistake: id,
      });
    };
    const slowView = button(
      tr("Slow view: why the leader moves first", "느리게 보기: 앞 구슬이 먼저인 이유"),
      () => update({ mode: "tilt", mistake: "", order: "", moves: "", step: 0 }, "choice"),
      { "aria-pressed": `${state.mode === "tilt"}` },
    );
    const list = [
      h("h2", {}, tr("Common mistakes, each on a board that exposes it", "자주 하는 실수와 그 반례")),
      ...segments(
        all.map(({ id, title }) => [id, title]),
        state.mistake,
        show,
      ),
    ];
    refill(gallery, state.mode === "search" ? [slowView] : [...list, slowView]);
  });
}

/**
 * @param {string} printed
 * @param {AbortSignal} signal
 */
async function findCauses(printed, signal) {
  const { board } = state;
  const problem = /** @type {import("../types").Problem} */ (Number(state.problem));
  if ((await findAnswer(board, problem, signal)) === printed)
    return [tr("That is the right answer.", "이 보드에서는 맞는 출력입니다.")];

  const found = [];
  for (const { id, title } of mistakes(state.lang)) {
    const runs = await outputsByOrder(board, id, problem, signal);
    if (runs.length === 0) return [WORDS[state.lang].needsPair];
    const orders = runs.filter(({ output }) => output === printed).map(({ order }) => order);
    if (orders.length === 0) continue;
    const isAlways = orders.length === runs.length;
    const share = isAlways
      ? ""
      : tr(` (${orders.length} of 24 direction orders)`, ` (방향 순서 24가지 중 ${orders.length}가지)`);
    found.push(
      button(title + share, () =>
        update({ mistake: id, order: isAlways ? "" : orders[0], step: 0 }, "choice"),
      ),
    );
  }
  if (found.length === 0)
    return [
      tr(
        "None of the common mistakes would print that.",
        "자주 하는 실수 중에는 그렇게 출력하는 것이 없습니다.",
      ),
    ];
  return [tr("Possible causes:", "의심되는 원인:"), ...found];
}
