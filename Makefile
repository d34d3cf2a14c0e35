PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
export PATH := $(BIN):$(PATH)
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
WEB := $(shell find web/src src/kartentisch/text/locales src/kartentisch/text/packs -type f ! -name wire.ts ! -name '*.pyc') \
	web/index.html web/vite.config.ts web/package-lock.json

.PHONY: run test check bench format constraints

run: .venv/.app
	$(BIN)/kartentisch $(ARGS)

test: .venv/.dev
	scripts/system_packages.sh
	cd web && $(BIN)/npm test
	$(BIN)/pytest --numprocesses 2 --dist worksteal $(ARGS)

check: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python scripts/wire_types.py
	cd web && $(BIN)/npm run check

bench: .venv/.bench
	$(BIN)/python -m bench $(ARGS)

format: .venv/.dev
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	cd web && $(BIN)/npm run format

# Moves every pin to the newest release.
constraints:
	$(PYTHON) scripts/pin.py

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Kartentisch needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

# Installing the package also bundles web/.
.venv/.app: pyproject.toml constraints.txt $(WEB) | .venv/pyvenv.cfg
	@echo "Setting up Kartentisch. The first time takes about a minute."
	$(PIP) --editable .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt $(WEB) | .venv/pyvenv.cfg
	$(PIP) --editable '.[dev]'
	cd web && $(BIN)/npm ci --ignore-scripts --no-audit --no-fund
	@touch $@ .venv/.app

.venv/.bench: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	$(PIP) --editable '.[bench]'
	@touch $@
