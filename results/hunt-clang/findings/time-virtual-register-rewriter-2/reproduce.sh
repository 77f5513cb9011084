#!/bin/sh
set -eu
CDPATH='' cd -- "$(dirname -- "$0")"
n=${1:-2048}
{
  echo "typedef unsigned long long u64;"
  echo "u64 top(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
k=1; while [ "$k" -le "$n" ]; do
  echo "  double own_a$((k)) = x * 0.5; u64 a$((k)) = own_a$((k)) + $((k));"
k=$((k + 1)); done
  echo "  return acc;"
  echo "}"
} >size-"$n".c
/usr/bin/time -f 'without -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c -Og --target=s390x-linux-gnu -g0 size-"$n".c -o ./output
/usr/bin/time -f 'with -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c -Og --target=s390x-linux-gnu -g size-"$n".c -o ./output
