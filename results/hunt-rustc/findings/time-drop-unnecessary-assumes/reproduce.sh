#!/bin/sh
set -eu
CDPATH='' cd -- "$(dirname -- "$0")"
n=${1:-12}
{
  echo "#![crate_type = \"lib\"]"
  echo "#![allow(warnings)]"
  echo "#[inline] unsafe fn level_a0(mut x: u64, mut p: *mut u64) -> u64 {"
  echo "  let mut acc = x;"
  echo "  acc += 1;"
  echo "  acc"
  echo "}"
k=1; while [ "$k" -le "$n" ]; do
  echo "#[inline] unsafe fn level_a$((k))(mut x: u64, mut p: *mut u64) -> u64 {"
  echo "  let mut acc = x;"
  echo "  std::hint::assert_unchecked(acc != $((k)));"
  echo "  acc = level_a$((k - 1))(level_a$((k - 1))(acc, p), p);"
  echo "  acc"
  echo "}"
k=$((k + 1)); done
  echo "#[unsafe(no_mangle)] pub unsafe fn top(mut x: u64, mut p: *mut u64) -> u64 {"
  echo "  let mut acc = x;"
  echo "  acc = level_a$((n))(x, p);"
  echo "  acc"
  echo "}"
} >"size-$n.rs"
/usr/bin/time -f 'without -g: %U s user, %S s system, %M KiB' rustc -Copt-level=2 --crate-type=lib --crate-name=program --edition=2021 --emit=obj -Cdebuginfo=0 "size-$n.rs" -o output
/usr/bin/time -f 'with -g: %U s user, %S s system, %M KiB' rustc -Copt-level=2 --crate-type=lib --crate-name=program --edition=2021 -Cdebuginfo=2 --emit=obj "size-$n.rs" -o output
