PYTHON ?= python3
BIN := .venv/bin

.PHONY: play check bench bench-long screenshots snapshots

play: .venv-play/ready
	@.venv-play/bin/minesweeper $(ARGS)

check: .venv/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q

bench: .venv/ready
	@for name in chances dealing review screen scale; do \
		echo; $(BIN)/python -m benchmarks.$$name || exit; \
	done

bench-long: .venv/ready
	$(BIN)/python -m benchmarks.clearable
	$(BIN)/python -m benchmarks.winrate

screenshots: .venv/ready
	$(BIN)/python -m scripts.screenshots

# After a change to the look. Check the new pictures before committing them.
snapshots: .venv/ready
	$(BIN)/pytest -q tests/tui/test_snapshots.py --snapshot-update

.venv/ready: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	@touch $@

.venv-play/ready: pyproject.toml
	$(PYTHON) -m venv .venv-play
	.venv-play/bin/python -m pip install --quiet --editable .
	@touch $@
