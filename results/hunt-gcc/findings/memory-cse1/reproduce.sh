#!/bin/sh
set -eu
CDPATH='' cd -- "$(dirname -- "$0")"
n=${1:-256}
{
  echo "typedef unsigned long long u64;"
  echo "struct pair { u64 lo, hi; };"
  echo "struct record { struct pair head; u64 ring[4]; };"
  echo "void tell(u64);"
  echo "static inline u64 shared_c(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
  echo "  struct record rec = { 0 };"
k=1; while [ "$k" -le "$n" ]; do
  echo "  __builtin_memset(&rec, 0, sizeof rec);"
k=$((k + 1)); done
  echo "  return acc;"
  echo "}"
  echo "u64 top(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
  echo "  u64 state = 0;"
  echo "  switch (x) { case 0: state = 1; break; case 1: tell(1); state = 2; break; case 2: state = 0; }"
  echo "  struct own_b_type { u64 v; } own_b = { x }; tell(own_b.v);"
k=1; while [ "$k" -le "$n" ]; do
  echo "  acc = shared_c(x, p);"
k=$((k + 1)); done
  echo "  return acc;"
  echo "}"
} >size-"$n".c
/usr/bin/time -f 'without -g: %U s user, %S s system, %M KiB' gcc -O2 -c -fsanitize=address -g0 size-"$n".c -o ./output
/usr/bin/time -f 'with -g: %U s user, %S s system, %M KiB' gcc -O2 -c -fsanitize=address -g size-"$n".c -o ./output
