name: Test
on:
  push:
    branches: [main]
  pull_request:
  # Also runs the slow checks.
  workflow_dispatch:
permissions:
  contents: read

# Each job pins its Rust, since a newer clippy finds new things to refuse.
jobs:
  linux:
    runs-on: ubuntu-latest
    # .ci/setup takes its browsers from Debian.
    container: rust:1.95.0-bookworm
    env:
      # Firefox refuses to run as root in a home folder that is another user's.
      HOME: /root
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - name: Install micromamba
        run: curl -fsSL https://micro.mamba.pm/api/micromamba/linux-64/latest | tar -xj -C /usr/local bin/micromamba
      - run: rustup component add clippy rustfmt
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run
      - run: .ci/full
        if: github.event_name == 'workflow_dispatch'

  other:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: rustup toolchain install 1.95.0 --profile minimal --component clippy --no-self-update
      - run: rustup default 1.95.0
      - run: cargo clippy --locked --all-targets -- -D warnings
      - run: cargo test --locked --no-fail-fast
      - run: .ci/check-install built
