// What there is to say about the draft: that it isn't saved, or that another rung has code to start from.

import * as m from "#messages";
import { h } from "../../shared/dom.js";
import { replaceDraft, settleDraft } from "../actions.js";
import { state, watch } from "../state.js";
import { button, t } from "../ui.js";
import { loadDraft, sharedDraft } from "./draft.js";
import { rungName } from "./ladder.js";
import { rungOf, rungs } from "./rungs.js";

export function draftStatus() {
  const root = h("div", { class: "draft-status", role: "status" });
  watch(
    (s) => [s.saving, s.lang, rungOf(s), !s.draft.source],
    () => {
      root.replaceChildren(...(state.saving === "saved" ? offers() : warning()));
      root.hidden = !root.firstChild;
    },
  );
  addEventListener("beforeunload", (event) => {
    if (state.saving === "failed" && state.draft.source) event.preventDefault();
  });
  return root;
}

function warning() {
  if (state.saving === "failed") return [h("p", { class: "note" }, t(m.draftNotSaved))];
  return [
    h("p", { class: "note" }, t(m.draftOutdated)),
    button(t(m.draftOpenNewer), () => settleDraft(sharedDraft(rungOf(state)))),
    button(t(m.draftKeepThis), () => settleDraft(state.draft)),
  ];
}

function offers() {
  if (state.draft.source) return [];
  return rungs().flatMap((rung) => {
    const { source, language } = loadDraft(rung).draft;
    return source
      ? button(t(m.draftCopy, { name: rungName(rung) }), () => replaceDraft(source, language))
      : [];
  });
}
