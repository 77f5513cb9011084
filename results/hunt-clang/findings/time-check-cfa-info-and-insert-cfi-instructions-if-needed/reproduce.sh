#!/bin/sh
set -eu
CDPATH='' cd -- "$(dirname -- "$0")"
n=${1:-362}
{
  echo "typedef unsigned long long u64;"
  echo "void tell(u64);"
  echo "void lend(u64 *);"
k=1; while [ "$k" -le "$n" ]; do
  echo "#define item_b$((k))(v) ((v) ^ $((k)))"
k=$((k + 1)); done
  echo "u64 run_a(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
  echo "  static void *const steps[] = { &&done,"
k=1; while [ "$k" -le "$n" ]; do
  echo "    &&at$((k)),"
k=$((k + 1)); done
  echo "  }; goto *steps[*p++];"
k=1; while [ "$k" -le "$n" ]; do
  echo "  at$((k)): {"
  echo "    u64 a$((k)) = x; lend(&a$((k)));"
  echo "    u64 b$((k)) = item_b$((k))(a$((k)));"
  echo "    struct own_c$((k))_type { u64 v; } own_c$((k)) = { b$((k)) }; tell(own_c$((k)).v);"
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
} >size-"$n".c
/usr/bin/time -f 'without -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c -g0 size-"$n".c -o ./output
/usr/bin/time -f 'with -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c -g size-"$n".c -o ./output
