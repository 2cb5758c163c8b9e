# Runs the slow checks, builds the site and the command for each system, and attaches them to the release of a tag such as v0.2.0.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: git config --global --add safe.directory '*' && rustup component add clippy rustfmt
      - run: .ci/release
      - run: npm run archives
      - uses: actions/upload-artifact@v6
        with:
          name: site
          path: target/archives

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      SUFFIX: ${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup target add "$TARGET"
      - run: cargo build --release --locked --target "$TARGET"
      - run: mkdir binaries && cp "target/$TARGET/release/marble-escape$SUFFIX" "binaries/marble-escape-$TARGET$SUFFIX"
      - name: Judge a solution with it
        if: matrix.target != 'x86_64-apple-darwin'
        run: binaries/marble-escape-* check www/tutorial/solutions/bfs/solution.py
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: binaries

  publish:
    if: github.ref_type == 'tag'
    needs: [check, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v7
        with:
          path: binaries
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" binaries/* LICENSE THIRD-PARTY-NOTICES.txt --repo "$GITHUB_REPOSITORY" --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
