#!/bin/sh
set -eu
CDPATH='' cd -- "$(dirname -- "$0")"
n=${1:-1}
{
  echo "typedef unsigned long long u64;"
  echo "void lend(u64 *);"
  echo "static inline u64 level_a0(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
  echo "  acc += 1;"
  echo "  return acc;"
  echo "}"
k=1; while [ "$k" -le "$n" ]; do
  echo "static inline u64 level_a$((k))(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
  echo "  u64 own_a$((k)) __attribute__((cleanup(lend))) = x;"
  echo "  acc = level_a$((k - 1))(acc, p);"
  echo "  return acc;"
  echo "}"
k=$((k + 1)); done
  echo "u64 top(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
  echo "  acc = level_a$((n))(x, p);"
  echo "  #pragma GCC unroll $((n))"
  echo "  for (u64 i = 1; i <= $((n)); i++) {"
  echo "    u64 b = x; x = acc; acc = b;"
  echo "  }"
  echo "  return acc;"
  echo "}"
} >size-"$n".c
OBJDUMP=${OBJDUMP:-$(command -v llvm-objdump-22 || command -v llvm-objdump || echo objdump)}
/usr/bin/time -f 'without -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c --target=hexagon-unknown-elf -g0 size-"$n".c -o ./output
"$OBJDUMP" -dr output >without.txt
/usr/bin/time -f 'with -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c --target=hexagon-unknown-elf -g size-"$n".c -o ./output
"$OBJDUMP" -dr output >with.txt
diff -u without.txt with.txt
