#!/bin/sh
set -eu
CDPATH='' cd -- "$(dirname -- "$0")"
n=${1:-512}
{
  echo "typedef unsigned long long u64;"
  echo "u64 ask(u64);"
  echo "static inline u64 checked(u64 v) { if (v & 1) return 0; return ask(v); }"
  echo "static inline u64 shared_b(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
k=1; while [ "$k" -le "$n" ]; do
  echo "  u64 b$((k)) = x + $((k));"
k=$((k + 1)); done
  echo "  return acc;"
  echo "}"
  echo "u64 top(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
k=1; while [ "$k" -le "$n" ]; do
  echo "  u64 a$((k)) = checked(x);"
k=$((k + 1)); done
k=1; while [ "$k" -le "$n" ]; do
  echo "  acc = shared_b(x, p);"
k=$((k + 1)); done
  echo "  return acc;"
  echo "}"
} >"size-$n.c"
/usr/bin/time -f 'without -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c -g0 "size-$n.c" -o output
/usr/bin/time -f 'with -g: %U s user, %S s system, %M KiB' clang-22 -O2 -g -c "size-$n.c" -o output
