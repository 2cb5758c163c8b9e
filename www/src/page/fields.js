// Labelled controls for a form that is read afresh whenever any of it changes.

import * as m from "#messages";
import { h } from "../shared/dom.js";
import { t } from "./ui.js";

/** @type {(label: string, ...controls: (Node | string)[]) => HTMLElement} */
export const field = (label, ...controls) =>
  h("label", { class: "field" }, h("span", {}, label), ...controls);

/** @type {(choices: Record<string, string>, chosen?: string) => HTMLOptionElement[]} */
export const optionsOf = (choices, chosen) =>
  Object.entries(choices).map(([value, label]) => h("option", { value, selected: value === chosen }, label));

/** @type {(label: string, choices: Record<string, string>, chosen?: string) => { root: HTMLElement, input: HTMLSelectElement }} */
export function selectField(label, choices, chosen) {
  const input = h("select", { "aria-label": label }, ...optionsOf(choices, chosen));
  return { root: field(label, input), input };
}

/** @type {(label: string, attributes?: import("../shared/dom.js").Attributes) => { root: HTMLElement, input: HTMLInputElement }} */
export function numberField(label, attributes) {
  const input = h("input", { type: "number", inputmode: "numeric", min: 0, ...attributes });
  return { root: field(label, input), input };
}

/** @type {(label: string, checked: boolean) => { root: HTMLElement, input: HTMLInputElement }} */
export function checkField(label, checked) {
  const input = h("input", { type: "checkbox", checked });
  return { root: h("label", { class: "check" }, input, label), input };
}

/** @param {string[]} values that are their own labels */
export const plainChoices = (values) => Object.fromEntries(values.map((value) => [value, value]));

export const routeChoices = () => ({ all: t(m.routeAll), trail: t(m.routeTrail), none: t(m.routeNone) });

export const skinChoices = () => ({ toy: t(m.authorToy), text: t(m.authorText) });

/** @type {(label: string, attributes?: import("../shared/dom.js").Attributes) => { root: HTMLElement, input: HTMLInputElement }} */
export function textField(label, attributes) {
  const input = h("input", { type: "text", autocomplete: "off", ...attributes });
  return { root: field(label, input), input };
}
