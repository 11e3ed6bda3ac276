import sys
from argparse import Namespace
from collections.abc import Sequence
from textwrap import indent
from typing import Any

import yaml

from playaids.cli.flags import UsageError
from playaids.cli.messages import print_json, say
from playaids.cli.opening import fresh_seed, open_project, settled
from playaids.cli.plain import plain
from playaids.loading.peasants import warn_if_names_run_out
from playaids.loading.project import Project
from playaids.problems import Report
from playaids.rules.peasants import combat, pregens

Record = dict[str, Any]

FORMULA_STARTS = ("=", "+", "-", "@")


def run(arguments: Namespace, report: Report) -> None:
    chosen = open_project(arguments, report, for_paper=bool(arguments.pdf))
    project = settled(chosen, fresh_seed())
    game, seed, first = project.peasants, project.settings.seed or "", project.first_card
    warn_if_names_run_out(game, first - 1 + arguments.count, report)
    if arguments.pdf:
        _print_cards(arguments, chosen, project, report)
    peasants = pregens.deal(game.rules, game.tables, seed, first, arguments.count)
    writers = {"text": _text, "json": print_json, "csv": _csv, "yaml": _yaml}
    writers[arguments.format]([_record(peasant, project) for peasant in peasants])


def _print_cards(arguments: Namespace, chosen: Project, project: Project, report: Report) -> None:
    from playaids.aids.catalog import catalog
    from playaids.cli.making import describe, make, paper_line
    from playaids.cli.saving import save_all

    if arguments.pdf.suffix.lower() != ".pdf" and arguments.pdf.is_file():
        raise UsageError(f"--pdf would overwrite {arguments.pdf}. Name a file that ends in .pdf.")
    (printed,) = make([catalog()["peasants-deck"]], project, report)
    save_all({arguments.pdf: printed.pdf})
    say(f"{arguments.pdf} {describe(printed)}")
    say(paper_line(chosen, project))


def _record(peasant: pregens.Peasant, project: Project) -> Record:
    name, kind = peasant.gear.name, peasant.gear.kind
    gear = {"name": name, "kind": kind, "damage": combat.damage(project.peasants.rules, kind)}
    return {"card": peasant.card, "seed": project.settings.seed, **peasant._asdict(), "gear": gear}


def _text(records: Sequence[Record]) -> None:
    for each in records:
        gear = each["gear"]
        print(f"{each['name']}  (card {each['card']}, seed {each['seed']})")
        print(f"  {each['occupation']}; {each['look']}; {each['trait']}")
        print(f"  Handy {each['handy']}  Tricky {each['tricky']}  Lucky {each['lucky']}")
        print(f"  {gear['name']} ({gear['kind']}, {gear['damage']} damage)\n")


def _csv(records: Sequence[Record]) -> None:
    import csv

    def as_text(cell: object) -> object:
        return f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_STARTS) else cell

    rows = [
        {**each, "gear": gear["name"], "gear_kind": gear["kind"], "gear_damage": gear["damage"]}
        for each in records
        for gear in [each["gear"]]
    ]
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(rows[0])
    writer.writerows(map(as_text, row.values()) for row in rows)


def _yaml(records: Sequence[Record]) -> None:
    """Indented to stand under `characters:` as it is."""
    text = yaml.safe_dump(
        plain(records), allow_unicode=True, sort_keys=False, default_flow_style=None
    )
    print(indent(text, "    "), end="")
