// What there is to say about the draft: that it isn't saved, or that another rung has code to start from.

import * as m from "#messages";
import { replaceDraft, settleDraft } from "../actions.js";
import { Button } from "../controls.jsx";
import { loadDraft, sharedDraft } from "../draft.js";
import { useWindowEvent } from "../render.js";
import { state } from "../state.js";
import { t } from "../ui.js";
import { rungName } from "./ladder.jsx";
import { rungOf, rungs } from "./rungs.js";

export function DraftStatus() {
  const { saving, draft } = state;
  useWindowEvent("beforeunload", (event) => saving === "failed" && draft.source && event.preventDefault());
  const canStartAfresh = saving === "saved" && !draft.source;
  const others = canStartAfresh ? rungs().map((rung) => ({ rung, ...loadDraft(rung).draft })) : [];
  const offers = others.filter(({ source }) => source);
  return (
    <div class="draft-status" role="status" hidden={saving === "saved" && offers.length === 0}>
      {saving === "failed" && <p class="note">{t(m.draftNotSaved)}</p>}
      {saving === "outdated" && (
        <>
          <p class="note">{t(m.draftOutdated)}</p>
          <Button onClick={() => settleDraft(sharedDraft(rungOf(state)))}>{t(m.draftOpenNewer)}</Button>
          <Button onClick={() => settleDraft(draft)}>{t(m.draftKeepThis)}</Button>
        </>
      )}
      {offers.map(({ rung, source, language }) => (
        <Button key={rung} onClick={() => replaceDraft(source, language)}>
          {t(m.draftCopy, { name: rungName(rung) })}
        </Button>
      ))}
    </div>
  );
}
