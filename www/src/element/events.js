// What a player tells the page around it.

/** @type {(host: Element, name: string, detail: object) => void} */
export function emit(host, name, detail) {
  host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}

/** @type {(host: Element, clock: import("./clock.js").Clock, isGame?: boolean) => void} */
export function reportStep(host, clock, isGame) {
  const { step, beats } = clock;
  const { move = null, outcome = null } = beats[step - 1] ?? {};
  emit(host, "step", { step, move, outcome });
  const isEnd = isGame ? clock.isOverAt(step) : step === beats.length;
  if (isEnd) emit(host, "end", { step, move, outcome });
}
