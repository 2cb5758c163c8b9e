import * as m from "#messages";

/** @param {import("../engine/types.js").Strategy} strategy */
export const wordsFor = (strategy) =>
  ({
    bfs: {
      name: m.bfsName,
      idea: m.bfsIdea,
      memory: m.bfsMemory,
      code: m.bfsCode,
      codeTitle: m.searchCodeWithDepth,
    },
    dfs: {
      name: m.dfsName,
      idea: m.dfsIdea,
      memory: m.dfsMemory,
      code: m.dfsCode,
      codeTitle: m.searchCodeWithDepth,
    },
    "brute-force": {
      name: m.bruteName,
      idea: m.bruteIdea,
      memory: m.bruteMemory,
      code: m.bruteCode,
      codeTitle: m.searchCode,
    },
  })[strategy];
