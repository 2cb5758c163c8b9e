// One component for each kind of control.

import { useState } from "preact/hooks";
import * as m from "#messages";
import { toast } from "./toast.js";
import { copy, t } from "./ui.js";

/** @import { ComponentChildren, ComponentProps } from "preact" */

/** @param {ComponentProps<"button">} props */
export const Button = (props) => <button type="button" {...props} />;

/** @param {{ label: ComponentChildren, checked: boolean, onChange: (checked: boolean) => void }} props */
export const Check = ({ label, checked, onChange }) => (
  <label class="check">
    <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
    <span>{label}</span>
  </label>
);

/** How long a button shows that it has copied. */
const COPIED_MS = 2500;

/** @param {{ label: string, text: () => string | Promise<string>, html?: () => Promise<string>, class?: string }} props `html` is for a rich editor. */
export const CopyButton = ({ text, html, ...rest }) => (
  <ClipboardButton {...rest} onCopy={() => copy(text(), html?.())} />
);

/** @param {{ label: string, onCopy: () => Promise<boolean>, class?: string }} props `onCopy` gives whether it worked. */
export function ClipboardButton({ label, onCopy, ...rest }) {
  const [isCopied, setCopied] = useState(false);
  async function press() {
    setCopied((await onCopy().catch((error) => void toast(error.message))) ?? false);
    setTimeout(() => setCopied(false), COPIED_MS);
  }
  return (
    <>
      <Button {...rest} data-copied={isCopied ? "" : undefined} onClick={press}>
        {label}
      </Button>
      <span class="unseen" role="status">
        {isCopied && t(m.embedCopied)}
      </span>
    </>
  );
}

/** @typedef {[value: string, label: string][]} Choices */

/** @param {{ label: string, choices: Choices, value: string, onChange: (value: string) => void, id?: string, hidden?: boolean }} props */
export const Select = ({ label, choices, onChange, ...rest }) => (
  <select aria-label={label} onChange={(event) => onChange(event.currentTarget.value)} {...rest}>
    {choices.map(([value, text]) => (
      <option key={value} value={value}>
        {text}
      </option>
    ))}
  </select>
);

/**
 * Buttons in a row, one of which is pressed.
 * @param {{ label: string, choices: Choices, value: string, onChange: (value: string) => void, id?: string, hidden?: boolean, isDisabled?: boolean }} props
 */
export const Segments = ({ label, choices, value: chosen, onChange, isDisabled, ...rest }) => (
  <div class="segments" role="group" aria-label={label} {...rest}>
    {choices.map(([value, text]) => (
      <Button
        key={value}
        value={value}
        aria-pressed={value === chosen}
        aria-disabled={isDisabled}
        onClick={() => onChange(value)}
      >
        {text}
      </Button>
    ))}
  </div>
);

/** @param {{ label: string, text: string, class?: string }} props Some of a program's input or output. */
export const Labelled = ({ label, text, ...rest }) => (
  <div {...rest}>
    <h4>{label}</h4>
    <pre tabIndex={0}>{text}</pre>
  </div>
);
