name: Install and play

on:
  push:
    branches: [main]
  pull_request:
  # New releases of the dependencies can break an installation without any commit here.
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  pip:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest, macos-15-intel]
        python: ["3.11", "3.15"]
        exclude:
          - { system: macos-15-intel, python: "3.15" }
        include:
          - { system: macos-15-intel, python: "3.13" }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python scripts/smoke.py

  readme:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows-latest, command: uv run kartentisch }
          - { system: macos-latest, command: uv run kartentisch }
          - { system: ubuntu-latest, command: uv run --resolution lowest-direct --python 3.11 kartentisch }
          - { system: macos-latest, first: make run ARGS=--version, command: .venv/bin/kartentisch }
          - { system: ubuntu-latest, first: make run ARGS=--version, command: .venv/bin/kartentisch }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    defaults:
      run:
        working-directory: Karten tisch (1)
    steps:
      - uses: actions/checkout@v5
        with:
          path: Karten tisch (1)
      - uses: actions/setup-python@v6
        with:
          python-version: "3.15"
      - run: python -m pip install uv
      - if: matrix.first
        run: ${{ matrix.first }}
      - run: python scripts/smoke.py --command ${{ matrix.command }}

  docker:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      # Plain HTTP, so that no certificate is asked for.
      PUBLIC_URL: http://localhost
    steps:
      - uses: actions/checkout@v5
      - run: docker compose up --build --wait
      - run: python3 scripts/smoke.py --url "$PUBLIC_URL"
      - name: It is not root, and has compiled nothing
        run: |
          test "$(docker compose exec -T kartentisch id -u)" = 3131
          compiled="$(docker compose exec -T kartentisch find /tmp -name '*.nbc')"
          test -z "$compiled"
      - if: always()
        run: docker compose logs
