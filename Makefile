PYTHON ?= python3
BIN := .venv/bin

.PHONY: serve test lint install install-dev lock

serve: install
	$(BIN)/humansim serve $(ARGS)

test: lint
	$(BIN)/pytest $(ARGS)

lint: install-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	@mkdir -p .mypy/humansim && ln -sf ../../prompts ../../rubrics ../../service ../../simulator .mypy/humansim/
	$(BIN)/mypy

install: .venv/base.installed
install-dev: .venv/dev.installed

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/%.installed: locks/%.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --requirement $< --editable .
	@touch $@

# Needs uv. The locks leave out torch's GPU libraries, so that a CPU build of torch satisfies them.
lock:
	uv pip compile pyproject.toml --all-extras --group dev --constraint locks/constraints.txt $(LOCKING) -o locks/dev.txt
	sed -i.bak -E '/^(nvidia-|cuda-|triton)/d' locks/dev.txt && rm locks/dev.txt.bak
	uv pip compile pyproject.toml --constraint locks/dev.txt $(LOCKING) -o locks/base.txt

LOCKING := --universal --python-version 3.11 --no-header --no-annotate --quiet
