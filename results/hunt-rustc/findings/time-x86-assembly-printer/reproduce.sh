#!/bin/sh
set -eu
CDPATH='' cd -- "$(dirname -- "$0")"
n=${1:-177}
{
  echo "#![crate_type = \"lib\"]"
  echo "#![allow(warnings)]"
  echo "#[derive(Clone, Copy, Default)] struct Pair { lo: u64, hi: u64 }"
  echo "#[derive(Clone, Copy, Default)] struct Record { head: Pair, ring: [u64; 4] }"
  echo "unsafe extern \"C-unwind\" { fn ask(v: u64) -> u64; }"
  echo "unsafe extern \"C\" { fn tell(v: u64); }"
  echo "unsafe extern \"C\" { fn spread(v: u64, w: u64, ...); }"
  echo "fn plus(v: u64, w: u64) -> u64 { v.wrapping_add(w) }"
  echo "struct Guard(u64);"
  echo "impl Drop for Guard { fn drop(&mut self) { unsafe { tell(self.0) } } }"
  echo "#[unsafe(no_mangle)] pub unsafe fn top(mut x: u64, mut p: *mut u64) -> u64 {"
  echo "  let mut acc = x;"
  echo "  let mut state = 0u64;"
  echo "  let mut rec = Record::default();"
  echo "  let mut table = [0u64; $((n + 1))];"
k=1; while [ "$k" -le "$n" ]; do
  echo "  rec.head.lo = acc;"
  echo "  let own_b$((k)) = x as f64 * 0.5; let mut b$((k)) = own_b$((k)) as u64;"
k=$((k + 1)); done
k=1; while [ "$k" -le "$n" ]; do
  echo "  for mut c$((k)) in 0..state {"
  echo "    let mut d$((k)) = plus(acc, $((k)));"
  echo "    table[$((k))] = $((k))u64;"
  echo "    spread(d$((k)), $((k)), x, acc, d$((k)), state, x, d$((k)));"
  echo "  }"
k=$((k + 1)); done
k=1; while [ "$k" -le "$n" ]; do
  echo "  loop {"
  echo "    let own_h$((k)) = Guard(acc);"
  echo "  if ask(b$((k))) == 0 { break; } }"
k=$((k + 1)); done
  echo "  acc"
  echo "}"
} >"size-$n.rs"
/usr/bin/time -f 'without -g: %U s user, %S s system, %M KiB' rustc -Copt-level=2 --crate-type=lib --crate-name=program --edition=2021 --emit=obj -Cdebuginfo=0 "size-$n.rs" -o output
/usr/bin/time -f 'with -g: %U s user, %S s system, %M KiB' rustc -Copt-level=2 --crate-type=lib --crate-name=program --edition=2021 -Cdebuginfo=2 --emit=obj "size-$n.rs" -o output
