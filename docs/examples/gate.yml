# Fails a pull request that makes your compiler's memory grow, and posts the verdict on it.
#
# 1. Copy this file to .github/workflows/, and make "Build the compiler" build yours.
# 2. Set the repository variables DBGSTRESS_GIT and DBGSTRESS_REV to the git URL of dbgstress
#    and the commit to install.
# 3. With the compiler built in the same way, record a baseline from the repository's root,
#    and commit it:
#
#      dbgstress check --baseline dbgstress.json --update --counter valgrind \
#        --family inline-tree,sroa-unrolled,vars-by-blocks --subject ours=clang:build/bin/clang
name: Debug info gate

on: pull_request

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      - name: Install dbgstress
        env:
          RUSTUP_TOOLCHAIN: 1.95.0
          URL: ${{ vars.DBGSTRESS_GIT }}
          REV: ${{ vars.DBGSTRESS_REV }}
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
          cargo install --locked --git "${URL:?set DBGSTRESS_GIT}" --rev "${REV:?set DBGSTRESS_REV}" dbgstress

      # Hosted runners have no hardware counter, and without Valgrind time would not be judged.
      - name: Install Valgrind
        run: sudo apt-get update && sudo apt-get install -y valgrind

      - name: Build the compiler
        run: |
          cmake -S llvm -B build -G Ninja -DCMAKE_BUILD_TYPE=Release \
            -DLLVM_ENABLE_PROJECTS=clang -DLLVM_TARGETS_TO_BUILD=X86
          cmake --build build --target clang

      - name: Compare with the baseline
        run: dbgstress check --baseline dbgstress.json --counter valgrind --out gate

      - id: verdict
        if: ${{ !cancelled() && hashFiles('gate/check.md') != '' }}
        run: cat gate/check.md >> "$GITHUB_STEP_SUMMARY"

      - if: ${{ !cancelled() && steps.verdict.outcome == 'success' }}
        uses: actions/upload-artifact@v7
        with:
          name: gate
          path: gate
    outputs:
      verdict: ${{ steps.verdict.outcome }}

  # This is a job of its own, so that the pull request's code never runs with the right to write.
  # A fork's token cannot comment, so its verdict is only in the job summary.
  comment:
    needs: check
    if: >-
      !cancelled() && needs.check.outputs.verdict == 'success'
      && github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-24.04
    permissions:
      pull-requests: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: gate

      # A comment holds at most 65,536 characters.
      - name: Post the verdict
        env:
          GH_TOKEN: ${{ github.token }}
          PULL_REQUEST: ${{ github.event.pull_request.html_url }}
        run: head -c 65000 check.md | gh pr comment "$PULL_REQUEST" --body-file -
