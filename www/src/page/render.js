// Rendering the page as a function of its state, and the hooks that its components share.

import { createElement, render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { state, subscribe } from "./state.js";

/** The state. Taken this way, the linter checks the dependencies of each hook that uses it. */
export const useStore = () => state;

/**
 * Renders the whole of `Component` now and after every change, so nothing in it can be stale. If that
 * removes or hides the focus, the nearest `data-heir` above it names the element that takes it.
 * @type {(Component: import("preact").FunctionComponent, root: Element) => void}
 */
export function mount(Component, root) {
  subscribe(() => {
    const focused = root.contains(document.activeElement) ? document.activeElement : null;
    const heir = focused?.closest("[data-heir]")?.getAttribute("data-heir");
    render(createElement(Component, {}), root);
    const isLost = focused && (!focused.isConnected || focused.closest("[hidden]"));
    const hasMoved = ![focused, document.body].includes(document.activeElement);
    if (heir && isLost && !hasMoved) document.getElementById(heir)?.focus({ preventScroll: true });
  });
}

/**
 * What `work` gives, once it has. Another `work` aborts the last, so make it with `useCallback`.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} work
 */
export function useResult(work) {
  const [done, setDone] = useState(/** @type {{ work: unknown, result: T } | undefined} */ (undefined));
  useLayoutEffect(() => {
    const cancel = new AbortController();
    work(cancel.signal).then(
      (result) => cancel.signal.aborted || setDone({ work, result }),
      (error) => cancel.signal.aborted || reportError(error),
    );
    return () => cancel.abort();
  }, [work]);
  return done?.work === work ? done.result : undefined;
}

/**
 * `value`, or the last that there was while it is undefined.
 * @template T
 * @param {T | undefined} value
 */
export function useLast(value) {
  const last = useRef(value);
  last.current = value ?? last.current;
  return last.current;
}

/**
 * Listens to the window for as long as the component is rendered.
 * @template {keyof WindowEventMap} Name
 * @param {Name} name
 * @param {(event: WindowEventMap[Name]) => void} listener
 */
export function useWindowEvent(name, listener) {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const listen = (/** @type {WindowEventMap[Name]} */ event) => latest.current(event);
    addEventListener(name, listen);
    return () => removeEventListener(name, listen);
  }, [name]);
}

/**
 * Calls `effect` after the first render, and after each in which one of `values` has changed. It is for
 * what happens at a change, such as a scroll, and never for what is shown.
 * @type {(values: unknown[], effect: () => void) => void}
 */
export function useChange(values, effect) {
  useLayoutEffect(() => void effect(), values);
}
