# Publishes the static site. In the repository's settings, set Pages to "GitHub Actions".
# The variable KARTENTISCH_SERVER may name a server for playing with friends.
name: Publish the app

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - id: pages
        uses: actions/configure-pages@v5
      - run: python -m pip install --constraint constraints.txt .
      - run: kartentisch site _site --public-url "$ADDRESS" ${SERVER:+--server "$SERVER"}
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
          SERVER: ${{ vars.KARTENTISCH_SERVER }}
      - uses: actions/upload-pages-artifact@v4

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
