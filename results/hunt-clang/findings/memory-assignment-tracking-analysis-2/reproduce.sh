#!/bin/sh
set -eu
CDPATH='' cd -- "$(dirname -- "$0")"
n=${1:-362}
{
  echo "typedef unsigned long long u64;"
  echo "void lend(u64 *);"
  echo "struct Owner { u64 *held; Owner(u64); ~Owner() { if (held) lend(held); } };"
  echo "u64 top(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
k=1; while [ "$k" -le "$n" ]; do
  echo "  Owner own_a$((k))(x);"
k=$((k + 1)); done
  echo "  return acc;"
  echo "}"
} >size-"$n".cpp
/usr/bin/time -f 'without -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c -g0 size-"$n".cpp -o ./output
/usr/bin/time -f 'with -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c -g size-"$n".cpp -o ./output
