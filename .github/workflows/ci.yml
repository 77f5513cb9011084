name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  SHARDS: 4

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: cargo fmt --all --check
      - run: cargo clippy --locked --workspace --all-targets --bench '*' -- -D warnings
      - run: cargo test --locked --workspace

  llvm:
    runs-on: ubuntu-24.04
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update && apt-get install --yes --no-install-recommends llvm-19 llvm-22
      - run: cargo test --locked --package dbgstress --test cli -- --ignored "llvm::" "probe::"

  gate:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: cargo build --locked --release
      # Every shard runs this one build, because `report` refuses to merge different ones.
      - uses: actions/upload-artifact@v4
        with:
          name: binary
          path: target/release/dbgstress
          retention-days: 1
      - run: target/release/dbgstress check --out gate
      - if: ${{ !cancelled() && hashFiles('gate/check.md') != '' }}
        run: cat gate/check.md >> "$GITHUB_STEP_SUMMARY"

  sweep:
    needs: gate
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        shard: [1, 2, 3, 4]
    env:
      SHARD: ${{ matrix.shard }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: binary
      - run: chmod +x dbgstress && ./dbgstress run --shard "$SHARD/$SHARDS" --out shard
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: |
            shard/results.jsonl
            shard/run.json

  report:
    needs: sweep
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v4
      - run: chmod +x binary/dbgstress && binary/dbgstress report shard-* --out report
      - run: cat report/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        with:
          name: report
          path: report
