// The page's name, its places, the other language and Share.

import * as m from "#messages";
import { speaker } from "../../i18n/index.js";
import { chooseMode, goToSolve, isSolving } from "../actions.js";
import { Button } from "../controls.jsx";
import { choosePreference } from "../preferences.js";
import { canShare, shareScreen } from "../share/screen.js";
import { state } from "../state.js";
import { t } from "../ui.js";

export function Masthead() {
  const otherLanguage = m.LANGUAGES[(m.LANGUAGES.indexOf(state.lang) + 1) % m.LANGUAGES.length];
  return (
    <header class="masthead">
      <img src="icon.svg" alt="" width="36" height="36" />
      <div class="titles">
        <h1 id="name">{t(m.pageName)}</h1>
        <p id="tagline">{t(m.pageTagline)}</p>
      </div>
      <nav id="places" class="places">
        <Button id="solve" aria-current={isSolving() ? "page" : undefined} onClick={goToSolve}>
          {t(m.placeSolve)}
        </Button>
        <Button
          id="check"
          aria-current={isSolving() || state.mode === "write" ? undefined : "page"}
          onClick={() => chooseMode("judge")}
        >
          {t(m.modeJudge)}
        </Button>
        <Button
          id="to-write"
          aria-current={state.mode === "write" ? "page" : undefined}
          onClick={() => chooseMode("write")}
        >
          {t(m.placeWrite)}
        </Button>
        <a id="tutorial" href={t(m.tutorialFile)}>
          {t(m.pageTutorial)}
        </a>
      </nav>
      <Button
        id="language"
        class="plain"
        lang={otherLanguage}
        onClick={() => choosePreference("lang", otherLanguage)}
      >
        {speaker(otherLanguage)(m.languageName)}
      </Button>
      <Button id="share" class="primary" aria-disabled={!canShare()} onClick={shareScreen}>
        {t(m.pageShare)}
      </Button>
    </header>
  );
}
