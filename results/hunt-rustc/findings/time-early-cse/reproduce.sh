#!/bin/sh
set -eu
CDPATH='' cd -- "$(dirname -- "$0")"
n=${1:-362}
{
  echo "#![crate_type = \"lib\"]"
  echo "#![allow(warnings)]"
  echo "#[derive(Clone, Copy, Default)] struct Pair { lo: u64, hi: u64 }"
  echo "#[derive(Clone, Copy, Default)] struct Record { head: Pair, ring: [u64; 4] }"
  echo "fn swapped(old: Pair, v: u64) -> Pair { Pair { lo: old.hi, hi: old.lo ^ v } }"
  echo "#[unsafe(no_mangle)] pub unsafe fn top(mut x: u64, mut p: *mut u64) -> u64 {"
  echo "  let mut acc = x;"
  echo "  let mut rec = Record::default();"
k=1; while [ "$k" -le "$n" ]; do
  echo "  rec.head = swapped(rec.head, x);"
k=$((k + 1)); done
  echo "  acc"
  echo "}"
} >"size-$n.rs"
/usr/bin/time -f 'without -g: %U s user, %S s system, %M KiB' rustc -Copt-level=2 --crate-type=lib --crate-name=program --edition=2021 --emit=obj -Cdebuginfo=0 "size-$n.rs" -o output
/usr/bin/time -f 'with -g: %U s user, %S s system, %M KiB' rustc -Copt-level=2 --crate-type=lib --crate-name=program --edition=2021 -Cdebuginfo=2 --emit=obj "size-$n.rs" -o output
