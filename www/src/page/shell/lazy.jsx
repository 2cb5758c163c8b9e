// A part of the page whose script loads when it is first shown.

import { useRef, useState } from "preact/hooks";
import * as m from "#messages";
import { Button } from "../controls.jsx";
import { useChange } from "../render.js";
import { t } from "../ui.js";

/**
 * `load` fills the element. After a failure, the part says so and offers another try.
 * @param {{ isShown?: boolean, load: (root: HTMLElement) => Promise<unknown>, id?: string, class?: string }} props
 */
export function Lazy({ isShown = true, load, ...attributes }) {
  const root = useRef(/** @type {HTMLDivElement | null} */ (null));
  const isAsked = useRef(false);
  const [failure, setFailure] = useState("");

  function start() {
    if (!root.current) return;
    isAsked.current = true;
    setFailure("");
    load(root.current).catch((error) => setFailure(error.message));
  }
  useChange([isShown], () => isShown && !isAsked.current && start());

  return (
    <div {...attributes} hidden={!isShown}>
      {failure && (
        <p class="bad">
          {failure} <Button onClick={start}>{t(m.embedRetry)}</Button>
        </p>
      )}
      <div class="contents" ref={root} />
    </div>
  );
}
