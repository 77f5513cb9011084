#!/bin/sh
set -eu
CDPATH='' cd -- "$(dirname -- "$0")"
n=${1:-724}
{
  echo "typedef unsigned long long u64;"
  echo "u64 ask(u64);"
  echo "void tell(u64);"
  echo "struct Quiet { u64 id; ~Quiet() {} };"
  echo "u64 top(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
k=1; while [ "$k" -le "$n" ]; do
  echo "  Quiet own_a$((k)){ x };"
  echo "  u64 b$((k)) = 0; if (ask(x)) { tell($((k))); b$((k)) = 1; }"
k=$((k + 1)); done
  echo "  return acc;"
  echo "}"
} >size-"$n".cpp
/usr/bin/time -f 'without -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c -g0 size-"$n".cpp -o ./output
/usr/bin/time -f 'with -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c -g size-"$n".cpp -o ./output
