import gc
import sys
import time
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from playaids.aids.catalog import plural
from playaids.cli.building import build_all, describe, paper_line
from playaids.cli.flags import UsageError
from playaids.cli.messages import say, show_problems
from playaids.cli.opening import fresh_seed, open_project
from playaids.cli.saving import save_all, sweep
from playaids.loading import file_access
from playaids.loading.adventure import find_adventure, game_of
from playaids.loading.manifest import Aid
from playaids.loading.project import Project
from playaids.loading.settings import FILE_NAME
from playaids.problems import Report, did_you_mean, quoted


def run(arguments: Namespace, report: Report) -> None:
    arguments.spare_seed = fresh_seed()
    if not arguments.watch:
        _build(arguments, report)
        return
    from playaids.cli.watching import wait_for_change

    watched = {arguments.config or Path(FILE_NAME), *filter(None, [arguments.templates])}
    try:
        while True:
            started, attempt = time.time_ns(), Report()
            with attempt.collecting(), file_access.recording() as read:
                _build(arguments, attempt)
            sys.stdout.flush()
            show_problems(attempt)
            say("Watching for changes. Press Ctrl-C to stop.")
            watched |= read
            gc.collect()
            wait_for_change(watched, started)
    except KeyboardInterrupt:
        say("")


def _chosen(names: Sequence[str], project: Project) -> list[Aid]:
    known, games = project.aids, project.games
    wanted = [name.lower().removesuffix(".pdf") for name in names]
    for name in wanted:
        if name not in known and name not in games:
            raise UsageError(
                f"there is no aid {quoted(name)}. {did_you_mean(name, [*known, *games])}"
                f"Choose from: {', '.join([*sorted(games), *known])}."
            )
    named = [each for each in known.values() if {each.name, each.game} & {*wanted}]
    if not (chosen := named if wanted else project.usual_aids):
        raise UsageError("that game has no aids. Give it a character, a reference or aids.")
    return chosen


def _warn_if_unused(typed: str, chosen: Sequence[Aid], project: Project, report: Report) -> None:
    game = game_of(find_adventure(typed, None), list(project.games))
    if not any(aid.game == game or (aid.parts and not aid.game) for aid in chosen):
        message = f"the adventure {quoted(typed)} is for the {game}, so it is not printed"
        report.warn(None, message, f"Build {game}-adventure or {game}-kit.")


def _build(arguments: Namespace, report: Report) -> None:
    project = open_project(arguments, report, for_paper=True)
    chosen = _chosen(arguments.aids, project)
    if arguments.adventure:
        _warn_if_unused(arguments.adventure, chosen, project, report)
    if arguments.shop:
        if arguments.png:
            raise UsageError("--shop writes only a shop's files. Build again for --png.")
        from playaids.cli.shops import build_for_shop

        build_for_shop(chosen, project, arguments, report)
        return
    aids = build_all(chosen, project, arguments, report)
    files = {arguments.out / f"{each.name}.pdf": each for each in aids}
    save_all({path: built.pdf for path, built in files.items()})
    sweep(arguments.out)
    width = max(len(str(path)) for path in files)
    counts = {}
    if arguments.png:
        from playaids.cli.pictures import save_pictures

        counts = save_pictures({arguments.out / "png" / each.name: each for each in aids})
    for path, built in files.items():
        pictures = ""
        if count := counts.get(folder := arguments.out / "png" / built.name):
            pictures = f"; {count} {plural(count, 'picture')} in {folder}"
        print(f"{path!s:<{width}} {describe(built)}{pictures}")
    for game in project.games.values():
        if game.adventure_folder and (kit := arguments.out / f"{game.name}-kit.pdf") in files:
            print(f"To play {game.adventure.title}, print {kit}.")
    print(paper_line(project))
    print(f"Seed: {project.session.seed}")
