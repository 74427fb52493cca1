# Runs every test for a tag, builds every package, with gambeson-host for three systems, and attaches them to a
# draft release. It has not been run yet.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  # The run leaves in dist the very packages that it tested.
  site:
    runs-on: ubuntu-latest
    # As root on Debian, xtask installs the browsers and the broker. The size budget is kept with this Rust.
    container: rust:1.96.0-bookworm
    steps:
      - uses: actions/checkout@v7
        with:
          # The upgrade is played from the earlier releases.
          fetch-depth: 0
      - run: git config --global --add safe.directory "*"
      - uses: mamba-org/setup-micromamba@v3
      - run: cargo xtask test --all
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: dist/site
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        with:
          name: package-web
          path: |
            dist/gambeson.html
            dist/*.tar.gz
            dist/*.tgz
          if-no-files-found: error

  # Each takes in the same site, so that all three serve one build.
  host:
    needs: site
    strategy:
      matrix:
        include:
          # In Debian 12, so that the program runs with an older C library than the runner's.
          - { runner: ubuntu-latest, container: "rust:1.96.0-bookworm", system: linux-x86_64, program: gambeson-host }
          - { runner: macos-latest, system: macos-arm64, program: gambeson-host }
          - { runner: windows-latest, system: windows-x86_64, program: gambeson-host.exe }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    env:
      PROGRAM: ${{ matrix.program }}
      SYSTEM: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: site
          path: dist/site
      - run: rustup toolchain install 1.96.0 --profile minimal
      - run: cargo +1.96.0 build --locked --release --package gambeson-host
      - name: See that it starts, and pack it with its licences
        run: |
          cp "target/release/$PROGRAM" .
          "./$PROGRAM" --help
          tar -czf "gambeson-host-$SYSTEM.tar.gz" "$PROGRAM" LICENSE-APACHE LICENSE-MIT
      - uses: actions/upload-artifact@v7
        with:
          name: package-${{ matrix.system }}
          path: gambeson-host-*.tar.gz
          if-no-files-found: error

  draft:
    needs: host
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Gambeson $GITHUB_REF_NAME" ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
