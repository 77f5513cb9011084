#!/bin/sh
set -eu
CDPATH='' cd -- "$(dirname -- "$0")"
n=${1:-565}
{
  echo "typedef unsigned long long u64;"
  echo "void lend(u64 *);"
  echo "template <class T> struct item_a { T *inner; u64 v; };"
  echo "typedef u64 item_a0;"
k=1; while [ "$k" -le "$n" ]; do
  echo "typedef item_a<item_a$((k - 1))> item_a$((k));"
k=$((k + 1)); done
  echo "u64 top(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
k=1; while [ "$k" -le "$n" ]; do
  echo "  item_a$((k)) own_a$((k)) = { 0, x }; lend(&own_a$((k)).v);"
k=$((k + 1)); done
  echo "  return acc;"
  echo "}"
} >size-"$n".cpp
/usr/bin/time -f 'without -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c -fsanitize=thread -g0 size-"$n".cpp -o ./output
/usr/bin/time -f 'with -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c -fsanitize=thread -g size-"$n".cpp -o ./output
