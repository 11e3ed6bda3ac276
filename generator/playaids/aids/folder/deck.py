from playaids.aids.catalog import Context
from playaids.aids.proofs import ordinary, suspects
from playaids.loading.folder.game import FolderGame


def context(game: FolderGame) -> Context:
    game.warn_if_names_run_out()
    return {"characters": game.records(game.settings.count)}


def every_entry(game: FolderGame) -> Context:
    """A card for each entry that might not fit."""
    tables = {each.name: game.tables[each.table].entries for each in game.fields if each.table}
    usual = game.records(1)[0] | {name: ordinary(table) for name, table in tables.items()}
    tried = [usual | {name: each} for name, table in tables.items() for each in suspects(table)]
    return {"characters": [usual, *tried]}
