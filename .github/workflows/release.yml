# While changesets are pending, keeps a pull request open that applies them. Once it is merged, publishes.
name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions: {}

jobs:
  release:
    if: vars.NPM_REGISTRY != ''
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    env:
      TURBO_TELEMETRY_DISABLED: 1
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: pnpm/action-setup@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          registry-url: ${{ vars.NPM_REGISTRY }}
      - run: pnpm install --frozen-lockfile
      - run: pnpm test && pnpm check:packages
      - uses: changesets/action@v2
        with:
          publish-script: pnpm release
          commit-message: Version the packages
          pr-title: Version the packages
        env:
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}
