PYTHON ?= python3
BIN := .venv/bin

.PHONY: play check bench bench-long wine screenshots snapshots

play: .venv-play/ready
	@.venv-play/bin/minesweeper $(ARGS)

check: .venv/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q

# Every benchmark runs, even after one has missed its target.
bench: BENCHMARKS = chances proofs dealing par review replays screen motion pictures fair training scale importing variants journey
bench-long: BENCHMARKS = clearable winrate fair_wins variant_mines
bench bench-long: .venv/ready
	@failed=; for name in $(BENCHMARKS); do \
		echo; $(BIN)/python -m benchmarks.$$name || failed="$$failed $$name"; \
	done; \
	if [ -n "$$failed" ]; then echo; echo "Missed a target, or failed:$$failed"; exit 1; fi

# Needs wine and micromamba. TESTS=tests/drivers runs only the games through the Windows driver.
wine: .venv/ready
	scripts/wine.sh -m pytest -q -p no:cacheprovider $(TESTS)

screenshots: .venv/ready
	$(BIN)/python -m scripts.screenshots

# After a change to the look. Check the new pictures before committing them.
snapshots: .venv/ready
	$(BIN)/pytest -q tests/tui/test_snapshots.py tests/tui/board/test_sheet.py --snapshot-update

.venv/ready: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	@touch $@

.venv-play/ready: pyproject.toml
	$(PYTHON) -m venv .venv-play
	.venv-play/bin/python -m pip install --quiet --editable .
	@touch $@
