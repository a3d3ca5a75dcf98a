name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  everything:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run

  system:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install uv==0.14.0

      - name: Install as the README says
        env:
          UV_TOOL_BIN_DIR: ${{ runner.temp }}/bin
        run: |
          uv tool install ".[wasm]"
          echo "$UV_TOOL_BIN_DIR" >> "$GITHUB_PATH"

      - name: Serve the site and judge a solution
        working-directory: ${{ runner.temp }}
        run: |
          scratchwork submit 9 "$GITHUB_WORKSPACE/challenges/09-layer-norm/solution.py" --data-dir data
          scratchwork serve --port 8765 --data-dir data &
          curl --fail --retry 30 --retry-connrefused --retry-delay 1 http://127.0.0.1:8765/api/health
          curl --fail http://127.0.0.1:8765/challenges/layer-norm
          kill $!

      - name: Check every challenge in WebAssembly
        run: scratchwork check --sandbox wasm

      - name: Test the judge and the authors' tools
        run: uv run --locked --all-extras pytest tests/judge tests/authoring

      # The Linux sandbox is imported on Linux alone.
      - name: Check the types for this system
        run: uv run --locked --all-extras mypy --exclude sandbox/linux/ judge server scratchwork
