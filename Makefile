PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
PLAYAIDS = $(BIN)/python -m playaids
READY = $(VENV)/.ready
PACKAGES = web/node_modules/.ready
PORT ?= 8137

# These reach the shell as environment variables, so that any text stays text.
$(foreach name,SEED COUNT PLAYERS DIFFICULTY PAPER ADVENTURE KIT NIGHT N OUT,$(eval override $(name) := $$(value $(name))))
export SEED COUNT PLAYERS DIFFICULTY PAPER ADVENTURE KIT NIGHT N OUT
option = $(if $($(2)),--$(1)="$$$(2)")

HAS_NODE = { command -v npm && node -e 'var v = process.versions.node.split("."); \
	process.exit(+(v[0] * 1000 + +v[1] < (v[0] > 20 ? 22012 : 20019)))'; } >/dev/null 2>&1
HAS_CHROMIUM = { command -v chromium || command -v chromium-browser || command -v google-chrome; } >/dev/null
SITE_TESTS ?= $(shell $(HAS_NODE) && $(HAS_CHROMIUM) && echo test-site || echo skip-site)

.PHONY: pdfs site serve roll check test test-site test-browsers skip-site node install-check gallery pictures bench bench-web help

pdfs: $(READY) ## Write every PDF to output/. Takes SEED= COUNT= PLAYERS= DIFFICULTY= PAPER= ADVENTURE= KIT= NIGHT= OUT=
	@$(PLAYAIDS) build $(call option,seed,SEED) $(call option,count,COUNT) \
		$(call option,players,PLAYERS) $(call option,difficulty,DIFFICULTY) \
		$(call option,paper,PAPER) $(call option,adventure,ADVENTURE) \
		$(call option,kit,KIT) $(call option,night,NIGHT) $(call option,out,OUT)

site: $(PACKAGES) $(READY) ## Write the web page to site/. Needs Node.js
	@$(BIN)/python web/scripts/generate.py
	@cd web && npm run --silent build -- --logLevel warn
	@echo "Wrote site/."

serve: site ## Write the web page, and serve it on this computer. Takes PORT=
	@cd web && node_modules/.bin/vite preview --host 127.0.0.1 --port $(PORT) --strictPort

roll: $(READY) ## Roll N= peasants. Takes SEED=
	@$(PLAYAIDS) roll $(if $(N),"$$N") $(call option,seed,SEED)

check: $(READY) ## Check the rules, the examples and playaids.yaml
	@$(PLAYAIDS) check

test: $(VENV)/.test ## Run the linters and the tests
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m pytest -q -n auto
	@$(MAKE) --no-print-directory $(SITE_TESTS)

test-site: site ## Run only the web page's linters and tests. Needs Node.js and Chromium
	cd web && npm run --silent lint
	cd web && PLAYAIDS_PYTHON="$(abspath $(BIN))/python" npm run --silent test

test-browsers: site ## Try the web page's main flows in Chromium, Firefox and WebKit. Needs all three
	cd web && PLAYAIDS_PYTHON="$(abspath $(BIN))/python" NODE_OPTIONS=--experimental-websocket \
		node_modules/.bin/playwright test -c browsers

skip-site:
	@echo "Skipped the web page's linters and tests: install Node.js (nodejs.org) and Chromium (apt install chromium) to run them."

install-check: $(READY) ## Build a wheel, and use it in a clean environment
	$(BIN)/python scripts/check_install.py

gallery: $(READY) ## Remake the README's pictures from real output
	$(BIN)/python scripts/gallery.py

pictures: $(READY) ## Renew the reference pictures that the tests compare each aid with
	$(BIN)/python scripts/pictures.py

bench: $(VENV)/.bench ## Time playaids against Typst, WeasyPrint and bare reportlab
	@$(BIN)/python benchmarks/run.py

bench-web: site ## Time the web page against the command. Needs Node.js and Chromium
	@cd web && PLAYAIDS_PYTHON="$(abspath $(BIN))/python" node_modules/.bin/playwright test -c benchmark

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/make \1: \2/p' Makefile

INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e

$(VENV)/.ready: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("playaids needs Python 3.11 or later. Name one, as in: make PYTHON=python3.11")'
	@echo "Setting up $(VENV). This happens once." >&2
	@$(PYTHON) -m venv $(VENV)
	@$(INSTALL) . >&2
	@$(BIN)/python scripts/compile.py
	@touch $@

$(VENV)/.test $(VENV)/.bench: $(VENV)/.%: $(VENV)/.ready
	@$(INSTALL) '.[$*]' >&2
	@touch $@

node:
	@$(HAS_NODE) || { echo "The web page needs npm and Node.js 20.19, or 22.12 or later: see nodejs.org. 'make pdfs' needs neither." >&2; exit 1; }

$(PACKAGES): web/package-lock.json | node
	@echo "Setting up web/node_modules. This happens once." >&2
	@cd web && npm ci --no-audit --no-fund --loglevel error >&2
	@touch $@
