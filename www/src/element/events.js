// What a player tells the page around it.

/** @type {(host: Element, name: string, detail: object, cancelable?: boolean) => boolean} False if it was cancelled. */
export const emit = (host, name, detail, cancelable) =>
  host.dispatchEvent(new CustomEvent(name, { detail, cancelable, bubbles: true, composed: true }));

/** @type {(host: Element, clock: import("./clock.js").Clock, isGame?: boolean) => void} */
export function reportStep(host, clock, isGame) {
  const { step, beats } = clock;
  const { move = null, outcome = null } = beats[step - 1] ?? {};
  emit(host, "step", { step, move, outcome });
  const isEnd = isGame ? clock.isOverAt(step) : step === beats.length;
  if (isEnd) emit(host, "end", { step, move, outcome });
}
