import { useLayoutEffect } from "preact/hooks";
import { Button } from "../controls.jsx";
import { useStore } from "../render.js";
import { toast } from "../toast.js";
import { t } from "../ui.js";

/** Long enough to notice it, to reach its button, and to read each character. */
const MS = { plain: 4000, withAction: 8000, perCharacter: 30 };

export function Toast() {
  const { toast: shown } = useStore();
  useLayoutEffect(() => {
    if (!shown) return;
    const duration = (shown.action ? MS.withAction : MS.plain) + shown.message.length * MS.perCharacter;
    const timer = setTimeout(() => toast(""), duration);
    return () => clearTimeout(timer);
  }, [shown]);

  function act() {
    toast("");
    shown?.action?.run();
  }
  return (
    <p id="toast" class="toast" role="status">
      {shown?.message}
      {shown?.action && (
        <>
          {" "}
          <Button onClick={act}>{t(shown.action.label)}</Button>
        </>
      )}
    </p>
  );
}
