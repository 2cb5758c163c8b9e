// Boards of our own, each of which teaches one thing.

import * as m from "#messages";

export const PRESETS = [
  { board: "me1-8x9-1B5-2R4-3w3-2w1O2-1w3w1-7", name: m.presetBrake, lesson: m.presetBrakeLesson },
  { board: "me1-6x7-5-1w3-5-ORB2", name: m.presetTrap, lesson: m.presetTrapLesson },
  { board: "me1-8x9-R2w1B1-w2w3-7-7-7-2w2O1", name: m.presetTen, lesson: m.presetTenLesson },
  { board: "me1-8x9-7-1w3ww-5wR-5O1-3w2B-2w4", name: m.presetEleven, lesson: m.presetElevenLesson },
  { board: "me1-6x7-2w1R-w1O1w-5-Bw1w1", name: m.presetUnsolvable, lesson: m.presetUnsolvableLesson },
];
