export const HARDEST = [{ side: 5, tilts: 1, isProved: true, board: "me1-3x5-ROB" }];
