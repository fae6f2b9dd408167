name: Playground
on:
  push:
    branches: [main]
  workflow_dispatch:
permissions:
  contents: read
concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    outputs:
      has_pages: ${{ steps.pages.outputs.enabled }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: rustup target add wasm32-unknown-unknown
      - run: playground/build site
      - run: tar --dereference -cf artifact.tar -C site .
      - uses: actions/upload-artifact@v7
        with:
          name: github-pages
          path: artifact.tar
          retention-days: 1
      - id: pages
        name: See whether Pages is enabled
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if [[ $(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .build_type) == workflow ]]; then
            echo enabled=true >>"$GITHUB_OUTPUT"
          else
            echo "::notice::The playground was not deployed. In Settings > Pages, set the source to GitHub Actions."
          fi

  deploy:
    needs: build
    if: needs.build.outputs.has_pages == 'true'
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
