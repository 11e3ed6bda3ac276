"""Printable play aids for two small role-playing games.

    project = playaids.load("playaids.yaml", seed="1387", players=5)
    project.build().save("output")

The names here are the supported Python interface. The packages below this one are internal.
"""

TYPE_CHECKING = False  # Importing typing would be most of the time that importing this takes.
if TYPE_CHECKING:
    from playaids.api.answers import Answer, Characters
    from playaids.api.project import Project, load
    from playaids.api.result import Result
    from playaids.problems import InputError, Problem

__version__ = "1.2.0"
__all__ = [
    "Answer",
    "Characters",
    "InputError",
    "Problem",
    "Project",
    "Result",
    "__version__",
    "load",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Imports the engine when one of its names is first used."""
        if name not in __all__:
            raise AttributeError(f"module 'playaids' has no attribute {name!r}")
        from playaids.api import project

        return getattr(project, name)

    def __dir__() -> list[str]:
        return __all__
