# Publishes the site. In the repository's settings, set Pages to deploy from GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    # As root on Debian, xtask installs the browser.
    container: rust:1.96.0-bookworm
    steps:
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "*"
      # With it, xtask gets the Rust and the wasm-opt that the size budget is kept with.
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache@v5
        with:
          path: ~/.cache/gambeson
          key: tools-${{ hashFiles('Cargo.lock', 'crates/xtask/src/tools.rs') }}
          restore-keys: tools-
      - name: Build the site, deal a hit in it, and weigh it
        run: cargo xtask browser smoke.spec.js size.spec.js
      - name: Offer the one-file app beside the site
        run: cp dist/gambeson.html dist/site/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
