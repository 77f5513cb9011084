#!/bin/sh
set -eu
CDPATH='' cd -- "$(dirname -- "$0")"
n=${1:-141}
{
  echo "typedef unsigned long long u64;"
  echo "u64 ask(u64);"
  echo "static inline u64 checked(u64 v) { if (v & 1) return 0; return ask(v); }"
  echo "static auto item_b0(u64 v) { return [v] { return v; }; }"
k=1; while [ "$k" -le "$n" ]; do
  echo "static auto item_b$((k))(u64 v) { auto inner = item_b$((k - 1))(v); return [inner] { return inner() + 1; }; }"
k=$((k + 1)); done
  echo "u64 top(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
  echo "  #pragma GCC unroll $((n))"
  echo "  for (u64 i = 1; i <= $((n)); i++) {"
k=1; while [ "$k" -le "$n" ]; do
  echo "    u64 a$((k)) = checked(x);"
  echo "    u64 b$((k)) = item_b$((k))(x)();"
k=$((k + 1)); done
  echo "  }"
  echo "  return acc;"
  echo "}"
} >size-"$n".cpp
/usr/bin/time -f 'without -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c -g0 size-"$n".cpp -o ./output
/usr/bin/time -f 'with -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c -g size-"$n".cpp -o ./output
