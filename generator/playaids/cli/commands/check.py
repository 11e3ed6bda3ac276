from argparse import Namespace

from playaids.cli.messages import ProgressBar, print_json
from playaids.cli.opening import config_of, open_project
from playaids.problems import Problem, Report


def run(arguments: Namespace, report: Report) -> None:
    project = open_project(arguments, report)
    with ProgressBar() as progress:
        report.problems += project.check(progress=progress)
    if arguments.json:
        problems = [
            {
                "file": each.file,
                "line": each.line,
                "severity": each.severity,
                "message": f"{each.message}. {each.fix}",
                "fix": each.fix,
            }
            | ({"choices": each.choices, "previews": _previews(each)} if each.choices else {})
            | ({"setting": each.setting, "mends": _mends(each)} if each.setting else {})
            for each in report.in_order()
        ]
        print_json({"ok": report.ok, "problems": problems, **project.understood()})
    elif report.ok:
        print(*project.understood().notes, sep="\n")
        print(f"Settings: {config_of(arguments) or 'no file, so the defaults'}. All is well.")


def _mends(problem: Problem) -> list[dict[str, object]]:
    return [{"label": each.label, "keys": each.keys} for each in problem.mends]


def _previews(problem: Problem) -> list[dict[str, object]]:
    return [
        {"label": x.label, "paste": x.paste, "entries": [list(entry) for entry in x.entries]}
        for x in problem.previews
    ]
