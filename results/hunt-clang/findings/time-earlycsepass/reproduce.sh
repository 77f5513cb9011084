#!/bin/sh
set -eu
CDPATH='' cd -- "$(dirname -- "$0")"
n=${1:-8192}
{
  echo "typedef unsigned long long u64;"
  echo "u64 top(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
k=1; while [ "$k" -le "$n" ]; do
  echo "  __uint128_t own_a$((k)) = (__uint128_t)x * x; u64 a$((k)) = own_a$((k)) >> 64;"
k=$((k + 1)); done
  echo "  return acc;"
  echo "}"
} >size-"$n".c
/usr/bin/time -f 'without -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c -g0 size-"$n".c -o ./output
/usr/bin/time -f 'with -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c -g -g3 size-"$n".c -o ./output
