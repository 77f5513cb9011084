#!/bin/sh
set -eu
CDPATH='' cd -- "$(dirname -- "$0")"
n=${1:-181}
{
  echo "typedef unsigned long long u64;"
  echo "typedef u64 lanes __attribute__((vector_size(32)));"
  echo "u64 ask(u64);"
  echo "void tell(u64);"
  echo "static inline u64 checked(u64 v) { if (v & 1) return 0; return ask(v); }"
  echo "struct Guard { u64 id; ~Guard() { tell(id); } };"
  echo "u64 top(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
  echo "  lanes wide = { x, x, x, x };"
k=1; while [ "$k" -le "$n" ]; do
  echo "  u64 a$((k)) = wide[$((k)) & 3];"
k=$((k + 1)); done
  echo "  u64 c0 = x;"
k=1; while [ "$k" -le "$n" ]; do
  echo "  tell(Guard{ c$((k - 1)) }.id);"
  echo "  u64 c$((k)) = checked(x);"
k=$((k + 1)); done
  echo "  return acc;"
  echo "}"
} >size-"$n".cpp
/usr/bin/time -f 'without -g: %U s user, %S s system, %M KiB' gcc -O2 -c -g0 size-"$n".cpp -o ./output
/usr/bin/time -f 'with -g: %U s user, %S s system, %M KiB' gcc -O2 -c -g size-"$n".cpp -o ./output
