// The shadow tree around a view: its styles, its keys and its watch on the outside world.

import { h } from "../shared/dom.js";
import crampedCss from "./cramped.inline.css";
import frameCss from "./frame.inline.css";
import playerCss from "./player.inline.css";

const STYLES = frameCss + playerCss + crampedCss;

/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/**
 * Adopted sheets, unlike `<style>`, pass a content security policy that forbids inline styles.
 * @param {Element} host
 * @param {string} text
 */
export function addStyles(host, text) {
  const shadow = /** @type {ShadowRoot} */ (host.shadowRoot);
  let sheet = sheets.get(text);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    sheets.set(text, sheet);
  }
  if (!shadow.adoptedStyleSheets.includes(sheet))
    shadow.adoptedStyleSheets = [...shadow.adoptedStyleSheets, sheet];
}

/**
 * @param {HTMLElement} host
 * @param {() => import("./context.js").Context | undefined} current
 */
export function createFrame(host, current) {
  const frame = h("div", { class: "frame", role: "group", tabindex: 0 });
  frame.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.code === "KeyZ";
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const action = current()?.keys[isUndo ? "Undo" : isShortcut ? "" : event.code];
    // A clicker has to work wherever the focus was left.
    const isTargetsOwn =
      !event.code.startsWith("Page") &&
      target.matches(event.code === "Space" ? "button,input,select" : "input,select");
    if (!action || isTargetsOwn) return;
    event.preventDefault();
    // The host page may have uses of its own for these keys.
    event.stopPropagation();
    action(event);
  });
  // A player that plays by itself speaks up only once the reader comes to it.
  frame.addEventListener("focusin", () =>
    frame.querySelector(".sentence")?.setAttribute("aria-live", "polite"),
  );

  // Nothing reports a change of CSS variable or colour scheme, but a transition that uses them does.
  const probe = h("i", { class: "probe", ontransitionend: () => restyle(current()) });
  host
    .attachShadow({ mode: "open", delegatesFocus: true })
    .append(
      h("div", { class: "strut" }),
      h("div", { class: "gauge" }),
      h("div", { class: "reset" }, frame, probe),
    );
  addStyles(host, STYLES);
  return frame;
}

/**
 * Makes a change that may remove the control that has the focus. The frame then takes it.
 * @param {Element} part any part of the player
 * @param {() => void} change
 */
export function keepingFocus(part, change) {
  const frame = part.closest(/** @type {"div"} */ (".frame"));
  const hadFocus = frame?.matches(":focus-within");
  change();
  if (hadFocus && !frame?.matches(":focus-within")) frame?.focus({ preventScroll: true });
}

/** @param {import("./context.js").Context | undefined} context */
export function restyle(context) {
  for (const restyler of context?.restylers ?? []) restyler();
}

/**
 * Stops the clock while the player is off screen, and repaints when the screen's density changes.
 * @param {import("./context.js").Context} context
 * @param {Element} frame
 */
export function watchSurroundings(context, frame) {
  const { clock, signal } = context;
  const observer = new IntersectionObserver((entries) => {
    clock.visible = entries[entries.length - 1].isIntersecting;
  });
  observer.observe(frame);
  signal.addEventListener("abort", () => observer.disconnect());

  const watchDensity = () => {
    const onChange = () => {
      restyle(context);
      watchDensity();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, {
      once: true,
      signal,
    });
  };
  watchDensity();
}
