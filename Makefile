PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
PYTEST := $(BIN)/pytest --numprocesses logical --maxprocesses 4 --dist worksteal

.PHONY: help setup run test test-quick lint lint-web test-stack test-mobile wordlists openers specs bench

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  make %-11s %s\n", $$1, $$2}' Makefile

setup: $(READY) ## Create .venv with the lock file's versions

$(READY): pyproject.toml uv.lock requirements-uv.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Word Duel needs Python 3.11 or later: try make PYTHON=python3.13")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --requirement requirements-uv.txt
	$(BIN)/uv sync --quiet --frozen --inexact --python $(BIN)/python
	@touch $@

run: $(READY) ## Serve the game on this machine; pass flags as ARGS="--port 9000"
	$(BIN)/wordduel serve $(ARGS)

test: $(READY) ## Run the tests
	$(PYTEST) $(ARGS)

QUICK := game platform players features app compatibility docs web words

test-quick: $(READY) ## Run the tests that need no browser, server or simulation
	$(PYTEST) $(addprefix tests/,$(QUICK)) $(ARGS)

lint: $(READY) ## Check style, types and the direction of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

%/node_modules: %/package-lock.json
	cd $* && npm ci --no-audit --no-fund
	@touch $@

lint-web: web/node_modules sdk/node_modules ## Check the web client and the SDK (needs Node.js)
	cd sdk && npm run --silent check
	cd web && npm run --silent check

test-stack: $(READY) ## Deploy the real template to an emulator and play on it
	$(BIN)/python -m tests.stack $(ARGS)

test-mobile: $(READY) ## Generate mobile clients and play with them (needs micromamba)
	$(BIN)/python -m tests.mobile $(ARGS)

wordlists: $(READY) ## Rebuild the word lists from their sources
	wordlists/build.sh $(ARGS)

openers: $(READY) ## Rank the openers again, after the word lists change
	$(BIN)/python wordlists/rank_openers.py $(ARGS)

specs: $(READY) sdk/node_modules ## Write the API's documents and the SDK's types again (needs Node.js)
	$(BIN)/python -m wordduel_local.cli.specs docs
	cd sdk && npm run --silent types

bench: $(READY) ## Measure speed, load and cost on loopback
	$(BIN)/python -m benchmarks $(ARGS)
