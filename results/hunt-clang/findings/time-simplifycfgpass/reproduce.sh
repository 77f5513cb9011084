#!/bin/sh
set -eu
CDPATH='' cd -- "$(dirname -- "$0")"
n=${1:-4096}
{
  echo "typedef unsigned long long u64;"
  echo "struct pair { u64 lo, hi; };"
  echo "struct record { struct pair head; u64 ring[4]; };"
  echo "u64 top(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
  echo "  struct record rec = { 0 };"
k=1; while [ "$k" -le "$n" ]; do
  echo "  u64 a$((k)) = x; __asm__(\"\" : \"+r\"(a$((k))));"
  echo "  struct record own_b$((k)) = rec; u64 b$((k)) = own_b$((k)).head.lo;"
k=$((k + 1)); done
  echo "  return acc;"
  echo "}"
} >size-"$n".c
/usr/bin/time -f 'without -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c -fsanitize=address,undefined -g0 size-"$n".c -o ./output
/usr/bin/time -f 'with -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c -fsanitize=address,undefined -g size-"$n".c -o ./output
