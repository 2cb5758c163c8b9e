/** Won by `DR`. Left brings blue up against red; down then left then right loses. */
export const SMALL = "4 6\n######\n#R..B#\n#.O###\n######\n";
export const SMALL_CODE = "me1-4x6-R2B-1Oww";
/** Won by `RULD`. Left drops both marbles. */
export const TRAP = "me1-6x7-5-1w3-5-ORB2";
export const TEN = "me1-8x9-R2w1B1-w2w3-7-7-7-2w2O1";
export const ELEVEN = "me1-8x9-7-1w3ww-5wR-5O1-3w2B-2w4";
export const NINETY_FIVE = "me1-10x10-4w3-1ww3w1-2wwwww1-w3ww2-1ww1wO1w-7w-2w1ww1w-w1wwRB1w";

export { unsolvableBoard } from "../../bench/boards.js";
