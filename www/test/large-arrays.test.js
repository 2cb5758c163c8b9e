// `.ci/slow/languages.test.js` compiles and judges programs that have such arrays.

import assert from "node:assert/strict";
import { test } from "node:test";
import { mayHaveLargeArray, placeLargeArrays } from "../src/runners/c/large-arrays.js";

test("a large array is noticed, however its size is written", () => {
  const large = [
    "int v[50][50] [50][50];",
    "#define N 40\nbool v[N][N][N][N];",
    "const int N = 1000; int v[N + 1][N];",
  ];
  const small = ["bool v[11][11][11][11];", "int INF = 987654321, v[12][12]; v[y][x] = INF;"];
  assert.deepEqual([...large, ...small].map(mayHaveLargeArray), [true, true, true, false, false]);
});

test("only a large array of zeros moves, and a name like its own is left alone", () => {
  const kept = [
    "@v2 = hidden global [10 x i32] zeroinitializer, align 16",
    '@.str = private constant [3 x i8] c"@v\\00", align 1',
  ];
  const { assembly, end } = placeLargeArrays(
    [
      "@v = hidden local_unnamed_addr global [1001 x [1001 x i8]] zeroinitializer, align 16",
      "@w = internal global [1000000 x i64] zeroinitializer, align 16",
      ...kept,
      "call void @f(ptr @v, ptr @v2, ptr @w)",
    ].join("\n"),
    1024,
  );
  const call = "call void @f(ptr inttoptr (i32 1024 to ptr), ptr @v2, ptr inttoptr (i32 1003040 to ptr))";
  assert.deepEqual([assembly.trim().split("\n"), end], [[...kept, call], 9003040]);
});
