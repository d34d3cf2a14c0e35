PYTHON ?= python3
# Relative, since this folder's path may hold anything that a shell stumbles over.
BIN := .venv/bin
export PATH := $(CURDIR)/$(BIN):$(PATH)
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
WEB := $(shell find web/src web/public web/bundling web/offline src/kartentisch -type f ! -name wire.ts ! -path '*/__pycache__/*' ! -path '*/server/*') \
	web/index.html web/vite.config.ts web/package-lock.json hatch_build.py

.PHONY: run test test-web check check-python check-web bench format constraints system-packages environments

run: .venv/.app
	$(BIN)/kartentisch $(ARGS)

# Three processes keep two cores busy while tests wait for a page or a clock.
test: .venv/.dev
	$(MAKE) --no-print-directory --jobs 4 system-packages kernels-thirtyone kernels-zuger environments test-web
	$(BIN)/pytest --numprocesses 3 --dist worksteal $(ARGS)

test-web:
	cd web && npm test

system-packages:
	scripts/system_packages.sh

# Once, before the tests: otherwise each of their servers would compile the same kernels.
kernels-%:
	$(BIN)/python -c 'from kartentisch.bots import $*; $*.warm_up()'

environments:
	$(BIN)/python -c 'from kartentisch import rl; [rl.vector_env(name, 1).reset() for name in ("pulko_v1", "zuger_v1")]'

check: .venv/.dev
	$(MAKE) --no-print-directory --jobs 2 check-python check-web

check-python:
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

check-web:
	$(BIN)/python scripts/wire_types.py
	cd web && npm run check

bench: .venv/.bench .venv/.dev
	$(BIN)/python -m bench $(ARGS)

format: .venv/.dev
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	cd web && npm run format

# Moves every pin to the newest release.
constraints: | $(BIN)/pip3
	$(PIP) uv
	$(BIN)/python scripts/pin.py --upgrade

$(BIN)/pip3:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Kartentisch needs Python 3.11 or later: make PYTHON=python3.11")'
	@# An environment that `uv run` has made lacks only pip.
	if [ -x $(BIN)/python ]; then $(BIN)/python -m ensurepip; else $(PYTHON) -m venv .venv; fi

# Installing the package also bundles web/.
.venv/.app: pyproject.toml constraints.txt $(WEB) | $(BIN)/pip3
	@echo "Setting up Kartentisch. The first time takes about a minute."
	$(PIP) --editable .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt $(WEB) | $(BIN)/pip3
	$(PIP) --editable '.[dev]'
	cd web && npm ci --ignore-scripts --no-audit --no-fund
	@touch $@ .venv/.app

.venv/.bench: pyproject.toml constraints.txt | $(BIN)/pip3
	$(PIP) --editable '.[bench]'
	@touch $@
