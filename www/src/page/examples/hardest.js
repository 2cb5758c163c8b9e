// The longest square boards known with one red, one blue and one hole.
// docs/solve.md says how each was found.

export const HARDEST = [
  { side: 5, tilts: 7, isProved: true, board: "me1-5x5-1Ow-1B1-1wR" },
  { side: 6, tilts: 17, isProved: true, board: "me1-6x6-1w2-1O1w-1B2-wwR1" },
  { side: 7, tilts: 34, isProved: true, board: "me1-7x7-2BRw-1wO1w-w4-w1w2-w2ww" },
  { side: 8, tilts: 54, isProved: false, board: "me1-8x8-2ww1w-6-wRBw2-w1Oww1-2w3-1w3w" },
  { side: 9, tilts: 82, isProved: false, board: "me1-9x9-3ww1R-1w1w2B-ww4w-2wO1w1-3w1w1-w1w4-w4ww" },
  {
    side: 10,
    tilts: 113,
    isProved: false,
    board: "me1-10x10-3w2ww-1w4ww-1wwOw2w-3ww2w-w2w1w2-2w5-3w1w1w-ww3wRB",
  },
];
