#!/bin/sh
set -eu
CDPATH='' cd -- "$(dirname -- "$0")"
n=${1:-1448}
{
  echo "typedef unsigned long long u64;"
  echo "u64 run_a(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
  echo "  static void *const steps[] = { &&done,"
k=1; while [ "$k" -le "$n" ]; do
  echo "    &&at$((k)),"
k=$((k + 1)); done
  echo "  }; goto *steps[*p++];"
k=1; while [ "$k" -le "$n" ]; do
  echo "  at$((k)): {"
  echo "    u64 a$((k)) = x; x = acc; acc = a$((k));"
  echo "  } goto *steps[*p++];"
k=$((k + 1)); done
  echo "  done:"
  echo "  return acc;"
  echo "}"
  echo "u64 top(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
  echo "  acc = run_a(x, p);"
  echo "  return acc;"
  echo "}"
} >size-"$n".cpp
/usr/bin/time -f 'without -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c -g0 size-"$n".cpp -o ./output
/usr/bin/time -f 'with -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c -g size-"$n".cpp -o ./output
