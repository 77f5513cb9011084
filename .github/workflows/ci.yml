name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  # Another release has other lints, and may allocate differently from the baseline's.
  RUSTUP_TOOLCHAIN: 1.95.0
  SHARDS: 4

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --locked --workspace

  llvm:
    runs-on: ubuntu-24.04
    container:
      image: rust:1.95.0-bookworm
      # `blame` follows a build as a debugger does.
      options: --cap-add=SYS_PTRACE
    steps:
      - uses: actions/checkout@v6
      - run: rustup component add clippy rustfmt
      - name: Install micromamba
        run: curl -fsSL https://github.com/mamba-org/micromamba-releases/releases/latest/download/micromamba-linux-64
          -o /usr/local/bin/micromamba && chmod +x /usr/local/bin/micromamba
      # This includes the tests of blame, hunt and verify on real compilers.
      - run: .ci/run

  gate:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo build --locked --release
      # Every shard runs this one build, because `report` refuses to merge different ones.
      - uses: actions/upload-artifact@v7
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
      - uses: actions/download-artifact@v8
        with:
          name: binary
      - run: chmod +x dbgstress && ./dbgstress run --shard "$SHARD/$SHARDS" --out shard
      - uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.shard }}
          path: |
            shard/results.jsonl
            shard/run.json

  report:
    needs: sweep
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v8
      - run: chmod +x binary/dbgstress && binary/dbgstress report shard-* --out report
      - run: cat report/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        with:
          name: report
          path: report
