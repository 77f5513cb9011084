#!/bin/sh
set -eu
CDPATH='' cd -- "$(dirname -- "$0")"
n=${1:-256}
{
  echo "typedef unsigned long long u64;"
  echo "static inline u64 shared_a(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
  echo "  u64 state = 0;"
  echo "  u64 b0 = x;"
k=1; while [ "$k" -le "$n" ]; do
  echo "  double own_a$((k)) = b$((k - 1)) * 0.5; u64 a$((k)) = own_a$((k)) + $((k));"
  echo "  u64 b$((k)) = state / (x | 1);"
k=$((k + 1)); done
  echo "  return acc;"
  echo "}"
  echo "u64 top(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
k=1; while [ "$k" -le "$n" ]; do
  echo "  acc = shared_a(x, p);"
k=$((k + 1)); done
  echo "  return acc;"
  echo "}"
} >size-"$n".cpp
/usr/bin/time -f 'without -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c -fsanitize=undefined -g0 size-"$n".cpp -o ./output
/usr/bin/time -f 'with -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c -fsanitize=undefined -g size-"$n".cpp -o ./output
