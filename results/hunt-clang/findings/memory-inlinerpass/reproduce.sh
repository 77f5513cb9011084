#!/bin/sh
set -eu
CDPATH='' cd -- "$(dirname -- "$0")"
n=${1:-512}
{
  echo "typedef unsigned long long u64;"
  echo "struct pair { u64 lo, hi; };"
  echo "struct record { struct pair head; u64 ring[4]; };"
  echo "static inline u64 shared_a(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
  echo "  struct record rec = { 0 };"
k=1; while [ "$k" -le "$n" ]; do
  echo "  __builtin_memcpy(&rec.head, p + $((k)), sizeof rec.head);"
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
/usr/bin/time -f 'without -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c -g0 size-"$n".cpp -o ./output
/usr/bin/time -f 'with -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c -g size-"$n".cpp -o ./output
