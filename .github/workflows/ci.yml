name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  DO_NOT_TRACK: "1"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 24]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - run: npx -y pnpm@12.31.0 test

  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npx -y pnpm@12.31.0 lint
      - run: npx -y pnpm@12.31.0 typecheck
      - run: npx -y pnpm@12.31.0 run docs
      - run: npx -y pnpm@12.31.0 test:release
      - run: CHROMIUM="$(command -v google-chrome)" npx -y pnpm@12.31.0 test:browser

  release:
    if: github.event_name == 'push'
    needs: [test, check]
    runs-on: ubuntu-latest
    concurrency: release
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npx -y pnpm@12.31.0 install
      - uses: changesets/action@v1
        with:
          version: npx -y pnpm@12.31.0 changeset version
          publish: npx -y pnpm@12.31.0 release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
