from argparse import Namespace
from importlib import import_module

from playaids.cli.messages import ProgressBar, answered
from playaids.cli.opening import open_project
from playaids.problems import Report


def run(arguments: Namespace, report: Report) -> None:
    project = open_project(arguments, report)
    with ProgressBar(in_logs=True) as progress:
        answer = project.forecast(assumptions=arguments.assumptions, progress=progress)
    if not answered(answer, arguments, report):
        import_module(f"playaids.cli.{answer.game}.forecast").show(answer)
