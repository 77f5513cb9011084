#!/bin/sh
set -eu
CDPATH='' cd -- "$(dirname -- "$0")"
n=${1:-724}
{
  echo "typedef unsigned long long u64;"
  echo "void lend(u64 *);"
  echo "u64 top(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
  echo "  u64 table[$((n + 1))] = { 0 };"
k=1; while [ "$k" -le "$n" ]; do
  echo "  table[$((k))] = x;"
  echo "  u64 own_b$((k)) __attribute__((cleanup(lend))) = x;"
k=$((k + 1)); done
  echo "  return acc;"
  echo "}"
} >size-"$n".c
/usr/bin/time -f 'without -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c --target=riscv32-unknown-elf -g0 size-"$n".c -o ./output
/usr/bin/time -f 'with -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c --target=riscv32-unknown-elf -g size-"$n".c -o ./output
