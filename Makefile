PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
PLAYAIDS = $(BIN)/python -m playaids
READY = $(VENV)/.ready

# These reach the shell as environment variables, so that any text stays text.
$(foreach name,SEED COUNT PLAYERS DIFFICULTY PAPER ADVENTURE N OUT,$(eval override $(name) := $$(value $(name))))
export SEED COUNT PLAYERS DIFFICULTY PAPER ADVENTURE N OUT
option = $(if $($(2)),--$(1)="$$$(2)")

.PHONY: pdfs roll check test install-check gallery pictures bench help

pdfs: $(READY) ## Write every PDF to output/. Takes SEED= COUNT= PLAYERS= DIFFICULTY= PAPER= ADVENTURE= OUT=
	@$(PLAYAIDS) build $(call option,seed,SEED) $(call option,count,COUNT) \
		$(call option,players,PLAYERS) $(call option,difficulty,DIFFICULTY) \
		$(call option,paper,PAPER) $(call option,adventure,ADVENTURE) $(call option,out,OUT)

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

install-check: $(READY) ## Build a wheel, and use it in a clean environment
	$(BIN)/python scripts/check_install.py

gallery: $(READY) ## Remake the README's pictures from real output
	$(BIN)/python scripts/gallery.py

pictures: $(READY) ## Renew the reference pictures that the tests compare each aid with
	$(BIN)/python scripts/pictures.py

bench: $(VENV)/.bench ## Time playaids against Typst, WeasyPrint and bare reportlab
	@$(BIN)/python benchmarks/run.py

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
