#!/bin/sh
set -eu
CDPATH='' cd -- "$(dirname -- "$0")"
n=${1:-1448}
{
  echo "#![crate_type = \"lib\"]"
  echo "#![allow(warnings)]"
  echo "unsafe extern \"C\" { fn tell(v: u64); }"
  echo "struct Guard(u64);"
  echo "impl Drop for Guard { fn drop(&mut self) { unsafe { tell(self.0) } } }"
  echo "#[unsafe(no_mangle)] pub unsafe fn top(mut x: u64, mut p: *mut u64) -> u64 {"
  echo "  let mut acc = x;"
k=1; while [ "$k" -le "$n" ]; do
  echo "  tell(Guard(x).0);"
k=$((k + 1)); done
  echo "  acc"
  echo "}"
} >"size-$n.rs"
/usr/bin/time -f 'without -g: %U s user, %S s system, %M KiB' rustc -Copt-level=2 --crate-type=lib --crate-name=program --edition=2021 --emit=obj -Cdebuginfo=0 "size-$n.rs" -o output
/usr/bin/time -f 'with -g: %U s user, %S s system, %M KiB' rustc -Copt-level=2 --crate-type=lib --crate-name=program --edition=2021 -Cdebuginfo=2 --emit=obj "size-$n.rs" -o output
