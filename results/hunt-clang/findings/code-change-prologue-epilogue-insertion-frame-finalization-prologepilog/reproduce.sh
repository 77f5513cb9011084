#!/bin/sh
set -eu
CDPATH='' cd -- "$(dirname -- "$0")"
n=${1:-1}
{
  echo "typedef unsigned long long u64;"
  echo "extern u64 counter;"
k=1; while [ "$k" -le "$n" ]; do
  echo "struct item_b$((k)) { struct item_b$((k * 7 % n + 1)) *other; u64 v; };"
k=$((k + 1)); done
  echo "static inline u64 level_b0(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
  echo "  acc += 1;"
  echo "  return acc;"
  echo "}"
k=1; while [ "$k" -le "$n" ]; do
  echo "static inline u64 level_b$((k))(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
  echo "  struct item_b$((k)) *own_b$((k)) = (struct item_b$((k)) *)p; u64 b$((k)) = own_b$((k))->v;"
  echo "  acc = level_b$((k - 1))(b$((k)), p);"
  echo "  return acc;"
  echo "}"
k=$((k + 1)); done
  echo "u64 top(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
  echo "  counter += x;"
  echo "  acc = level_b$((n))(x, p);"
  echo "  return acc;"
  echo "}"
} >size-"$n".c
OBJDUMP=${OBJDUMP:-$(command -v llvm-objdump-22 || command -v llvm-objdump || echo objdump)}
/usr/bin/time -f 'without -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c --target=sparcv9-linux-gnu -g0 size-"$n".c -o ./output
"$OBJDUMP" -dr output >without.txt
/usr/bin/time -f 'with -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c --target=sparcv9-linux-gnu -g size-"$n".c -o ./output
"$OBJDUMP" -dr output >with.txt
diff -u without.txt with.txt
