# Needs only Python 3.11+ and make. If uv is not on PATH, a copy is installed into .tools.
PYTHON ?= python3
UV_VERSION := 0.14.0

ifeq ($(shell command -v uv),)
UV := .tools/bin/uv
TOOLS := .tools/uv-$(UV_VERSION)
else
UV := uv
endif

RUN := $(UV) run --frozen

.PHONY: help demo test lint bench soak

help:
	@echo "make demo    Play with the bot in a browser, with no token"
	@echo "make test    Run the tests (ARGS=... goes to pytest)"
	@echo "make lint    Check style, types and imports"
	@echo "make bench   Time the bot against one that does nothing"
	@echo "make soak    Kill, flood and randomly click the bot for a long time"

demo: $(TOOLS)
	$(RUN) --extra demo tableside demo $(ARGS)

test: $(TOOLS)
	$(RUN) pytest -n auto --maxprocesses 8 $(ARGS)

lint: $(TOOLS)
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy
	$(RUN) lint-imports

bench: $(TOOLS)
	$(RUN) python -m tests.bench $(ARGS)

soak: $(TOOLS)
	$(RUN) python -m tests.soak $(ARGS)

.tools/uv-$(UV_VERSION):
	$(PYTHON) -m venv --clear .tools
	.tools/bin/python -m pip install --quiet --disable-pip-version-check uv==$(UV_VERSION)
	touch $@
