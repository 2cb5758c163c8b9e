// The whole page.

import { useLayoutEffect } from "preact/hooks";
import * as m from "#messages";
import { Button } from "../controls.jsx";
import { choosePreference, isDark } from "../preferences.js";
import { useStore } from "../render.js";
import { Share } from "../share/share.jsx";
import { state } from "../state.js";
import { t } from "../ui.js";
import { Masthead } from "./masthead.jsx";
import { Toast } from "./toast.jsx";
import { Workbench } from "./workbench.jsx";

export function App() {
  const { lang, theme } = useStore();
  const title = t(m.pageTitle);
  useLayoutEffect(() => {
    document.title = title;
    document.documentElement.lang = lang;
    document.documentElement.dataset.theme = theme;
  }, [title, lang, theme]);

  return (
    <>
      <Masthead />
      {state.doc ? (
        <Workbench />
      ) : (
        // If the engine can't start, a player says so.
        <main class="workbench">
          <marble-escape id="player" playground="none" />
        </main>
      )}
      <footer>
        <Button
          id="theme"
          class="plain"
          aria-pressed={isDark()}
          onClick={() => choosePreference("theme", isDark() ? "light" : "dark")}
        >
          {t(m.pageDarkTheme)}
        </Button>
      </footer>
      <Share />
      <Toast />
    </>
  );
}
