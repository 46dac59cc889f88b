PYTHON ?= python3
BIN = .venv/bin

.PHONY: play web test check-js drawings
play: .venv/play.done
	$(BIN)/mastermind

web: .venv/play.done
	$(BIN)/mastermind web

test: .venv/dev.done
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/pytest -n auto --dist worksteal

check-js: node_modules/.done
	npm run --silent check

drawings: .venv/dev.done
	$(BIN)/python -m host_sim.card
	$(BIN)/python -m hardware.drawings

node_modules/.done: package.json
	npm install --no-audit --no-fund
	touch $@

.venv/play.done: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"Python 3.11 or later is needed. See \"Another Python\" in docs/install.md.")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable . || { \
		echo 'If a package would not build, see "Another Python" in docs/install.md.' >&2; exit 1; }
	touch $@

.venv/dev.done: .venv/play.done
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	$(BIN)/circuitpython_setboard raspberry_pi_pico
	touch $@
