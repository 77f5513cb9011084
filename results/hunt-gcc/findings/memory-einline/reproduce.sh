#!/bin/sh
set -eu
CDPATH='' cd -- "$(dirname -- "$0")"
n=${1:-18}
{
  echo "typedef unsigned long long u64;"
  echo "struct pair { u64 lo, hi; };"
  echo "struct record { struct pair head; u64 ring[4]; };"
  echo "static inline u64 level_a0(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
  echo "  acc += 1;"
  echo "  return acc;"
  echo "}"
k=1; while [ "$k" -le "$n" ]; do
  echo "static inline u64 level_a$((k))(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
  echo "  struct record rec = { 0 };"
  echo "  rec.head.lo = x;"
  echo "  acc = level_a$((k - 1))(level_a$((k - 1))(acc, p), p);"
  echo "  return acc;"
  echo "}"
k=$((k + 1)); done
  echo "u64 top(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
  echo "  acc = level_a$((n))(x, p);"
  echo "  return acc;"
  echo "}"
} >size-"$n".c
/usr/bin/time -f 'without -g: %U s user, %S s system, %M KiB' gcc -O2 -c -g0 size-"$n".c -o ./output
/usr/bin/time -f 'with -g: %U s user, %S s system, %M KiB' gcc -O2 -c -g size-"$n".c -o ./output
