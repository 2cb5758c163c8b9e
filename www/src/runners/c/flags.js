// How clang is called. The build precompiles a header, which it must do with the same flags.

export const COMMON_FLAGS = [
  "-O2",
  // This C++ library has no exceptions.
  "-fno-exceptions",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-D_WASI_EMULATED_SIGNAL",
  ...["-Xclang", "-fno-pch-timestamp", "-isystem", "extra"],
];

export const PRECOMPILED_STANDARD = "-std=gnu++17";

/**
 * Nearly every solution includes one of these, and reading it is most of the time that compiling
 * takes. Each is precompiled into the runtime of that name.
 */
export const PRECOMPILED = { everything: "bits/stdc++.h", iostream: "iostream" };

/** @type {(header: string, everything: string) => import("@yowasp/clang").Tree} What clang must find as it was. */
export const headerFiles = (header, everything) => ({
  "first.h": `#include <${header}>\n`,
  extra: { bits: { "stdc++.h": `#pragma once\n${everything}` } },
});
