name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - name: Install Rust
        run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt && rustup default 1.95
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: "22"
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cargo/registry
            ~/.cache/glovebox
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock') }}
          restore-keys: ${{ runner.os }}-
      - run: .ci/run
