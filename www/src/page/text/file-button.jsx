import { useRef } from "preact/hooks";
import { Button } from "../controls.jsx";
import { openFiles } from "./files.js";
import { named } from "./folders.js";

/**
 * With `isForClass`, even one file is graded, and leaves the editor alone.
 * @param {{ label: string, isForClass?: boolean, id?: string, name?: string, multiple?: boolean }} props
 */
export function FileButton({ label, isForClass = false, ...attributes }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {HTMLInputElement} picker */
  function open(picker) {
    const files = [...(picker.files ?? [])].map((file) => named(file));
    // Or choosing the same file again would do nothing.
    picker.value = "";
    openFiles(files, isForClass);
  }
  return (
    <>
      <Button onClick={() => input.current?.click()}>{label}</Button>
      <input {...attributes} type="file" hidden ref={input} onChange={(event) => open(event.currentTarget)} />
    </>
  );
}
