#!/bin/sh
set -eu
CDPATH='' cd -- "$(dirname -- "$0")"
n=${1:-512}
{
  echo "typedef unsigned long long u64;"
  echo "u64 ask(u64);"
  echo "void tell(u64);"
  echo "u64 top(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
k=1; while [ "$k" -le "$n" ]; do
  echo "  if (ask(x)) tell($((k)));"
k=$((k + 1)); done
  echo "  return acc;"
  echo "}"
} >size-"$n".cpp
/usr/bin/time -f 'without -g: %U s user, %S s system, %M KiB' gcc -O2 -c -Os -g0 size-"$n".cpp -o ./output
/usr/bin/time -f 'with -g: %U s user, %S s system, %M KiB' gcc -O2 -c -Os -g size-"$n".cpp -o ./output
