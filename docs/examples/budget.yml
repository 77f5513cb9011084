# Fails a pull request that makes debug info costlier for your project.
#
# 1. Copy this file to .github/workflows/, and put your own build command in it.
# 2. Set the repository variables DBGSTRESS_GIT and DBGSTRESS_REV to the git URL of dbgstress
#    and the commit to install.
# 3. Commit the blame.json of a clean build with the same compiler, as debug-info.json.
name: Debug info budget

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

      - name: Build within the budget
        run: dbgstress blame --out budget --max-excess 200MiB --baseline debug-info.json -- make -j4

      - if: ${{ !cancelled() && hashFiles('budget/budget.md') != '' }}
        run: cat budget/budget.md >> "$GITHUB_STEP_SUMMARY"
