/**
 * Whether the text holds more than a bare board.
 * @param {Readonly<import("../state.js").State>} state
 */
export const hasList = ({ reading, chosen }) =>
  reading.count > 1 || !("error" in chosen || reading.text.trim() === reading.source(0));
