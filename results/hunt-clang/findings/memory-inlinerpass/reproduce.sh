#!/bin/sh
set -eu
CDPATH='' cd -- "$(dirname -- "$0")"
n=${1:-724}
{
  echo "typedef unsigned long long u64;"
k=1; while [ "$k" -le "$n" ]; do
  echo "struct item_a$((k)) { struct item_a$((k * 7 % n + 1)) *other; u64 v; };"
k=$((k + 1)); done
  echo "static inline u64 level_a0(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
  echo "  acc += 1;"
  echo "  return acc;"
  echo "}"
k=1; while [ "$k" -le "$n" ]; do
  echo "static inline u64 level_a$((k))(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
  echo "  struct item_a$((k)) *own_a$((k)) = (struct item_a$((k)) *)p; u64 a$((k)) = own_a$((k))->v;"
  echo "  acc = level_a$((k - 1))(a$((k)), p);"
  echo "  return acc;"
  echo "}"
k=$((k + 1)); done
  echo "u64 top(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
  echo "  acc = level_a$((n))(x, p);"
  echo "  return acc;"
  echo "}"
} >size-"$n".c
/usr/bin/time -f 'without -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c -g0 size-"$n".c -o ./output
/usr/bin/time -f 'with -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c -g size-"$n".c -o ./output
