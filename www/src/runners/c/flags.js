// How clang is called. The build precompiles a header, which it must do with the same flags.

export const COMMON_FLAGS = [
  "-O2",
  // This C++ library has no exceptions.
  "-fno-exceptions",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-D_WASI_EMULATED_SIGNAL",
  // GCC's library still has these.
  ...["RANDOM_SHUFFLE", "BINDERS", "UNARY_BINARY_FUNCTION"].map(
    (it) => `-D_LIBCPP_ENABLE_CXX17_REMOVED_${it}`,
  ),
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
  ...["-Xclang", "-fno-pch-timestamp", "-isystem", "extra"],
];

export const PRECOMPILED_STANDARD = "-std=gnu++17";

/**
 * Nearly every solution includes one of these, and reading it is most of the time that compiling
 * takes. Each is precompiled into the runtime of that name.
 */
export const PRECOMPILED = { everything: "bits/stdc++.h", iostream: "iostream" };

/** The library's checks call a function that only a checked build gives a body, so one precompiled header serves both. */
const ASSERTION_HANDLER = `#pragma once
extern "C" void judge_container_misused();
#define _LIBCPP_ASSERTION_HANDLER(message) judge_container_misused()
`;
export const NO_CHECKS = '#ifdef __cplusplus\nextern "C" void judge_container_misused() {}\n#endif\n';

/** GCC's `sort` takes an `operator<` that isn't const. */
const LENIENT_LESS = `#pragma once
#define __less __const_less
#include_next <__algorithm/comp.h>
#undef __less
_LIBCPP_BEGIN_NAMESPACE_STD
template <class _T1 = void, class = _T1> struct __less {
  template <class _Tp, class _Up> constexpr bool operator()(_Tp&& __a, _Up&& __b) const { return __a < __b; }
};
_LIBCPP_END_NAMESPACE_STD
`;

/** @type {(header: string, everything: string) => import("@yowasp/clang").Tree} What clang must find as it was. */
export const headerFiles = (header, everything) => ({
  "first.h": `#include <${header}>\n`,
  extra: {
    bits: { "stdc++.h": `#pragma once\n${everything}` },
    __assertion_handler: ASSERTION_HANDLER,
    __algorithm: { "comp.h": LENIENT_LESS },
  },
});
