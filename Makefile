PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
export PATH := $(BIN):$(PATH)

WEB_SOURCES := $(shell find web -name node_modules -prune -o -type f -print)

.PHONY: run test lint install

run: install
	$(BIN)/scratchwork serve $(ARGS)

test: install
	$(BIN)/pytest -n 2 --dist worksteal -m "not slow" $(ARGS)

lint: install
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	cd web && npm run lint && npm run typecheck

install: .venv/installed server/static/index.html

.venv/bin/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv==0.14.0

.venv/installed: pyproject.toml uv.lock | .venv/bin/uv
	$(BIN)/uv sync --locked --inexact --all-extras --compile-bytecode --python $(BIN)/python
	$(BIN)/python -m compileall -q judge server scratchwork
	touch $@

web/node_modules/installed: web/package-lock.json | .venv/installed
	cd web && npm ci
	touch $@

server/static/index.html: web/node_modules/installed $(WEB_SOURCES)
	cd web && npm run build
