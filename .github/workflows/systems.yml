# Tests and packages the game on the three real systems.
# THIS WORKFLOW HAS NEVER BEEN RUN, so expect to mend it. The checks that have been run are in .ci/run.
name: Systems

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  system:
    strategy:
      fail-fast: false
      matrix:
        # A package needs a system about as new as its builder, so Linux and macOS have fixed versions.
        # macos-15 is Apple silicon. docs/packaging.md says where each package runs.
        os: [ubuntu-24.04, windows-latest, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - name: Give Windows OpenGL 3.3, since its runner has no graphics card
        if: runner.os == 'Windows'
        uses: ssciwr/setup-mesa-dist-win@v2

      - name: Test
        run: python scripts/test.py

      - name: Package
        if: ${{ !cancelled() }}
        id: package
        run: |
          python scripts/package.py
          dist/Privet/Privet hint tests/fixtures/privet.json | grep .
          # An artifact by itself would lose links, and the permission to run.
          folder=$([ "$RUNNER_OS" = macOS ] && echo Privet.app || echo Privet)
          tar -czf "Privet-$RUNNER_OS.tar.gz" -C dist "$folder"

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() && steps.package.outcome == 'success' }}
        with:
          name: Privet-${{ runner.os }}
          path: Privet-*.tar.gz
