// How clang is called. The build precompiles a header, which it must do with the same flags.

export const COMMON_FLAGS = [
  "-O2",
  // This C++ library has no exceptions.
  "-fno-exceptions",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-D_WASI_EMULATED_SIGNAL",
  ...["-Xclang", "-fno-pch-timestamp"],
];

/** Nearly every solution includes this, and reading it is most of the time that compiling takes. */
export const PRECOMPILED = { standard: "-std=gnu++17", files: { "iostream.h": "#include <iostream>\n" } };
