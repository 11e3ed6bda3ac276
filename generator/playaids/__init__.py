"""Printable play aids for two small role-playing games.

    project = playaids.load("playaids.yaml", seed="1387", players=5)
    project.build().save("output")

The names here are the supported Python interface. The packages below this one are internal.
"""

TYPE_CHECKING = False  # Importing typing would be most of the time that importing this takes.
if TYPE_CHECKING:
    from playaids.api.answers import Answer, Characters
    from playaids.api.at_fault import with_settings
    from playaids.api.draft import Draft
    from playaids.api.picture_relay import PictureRelay
    from playaids.api.project import Project, load
    from playaids.api.result import Result
    from playaids.api.starting import settings_for, starter
    from playaids.api.texts import for_players, possible_texts
    from playaids.problems import InputError, Problem

__version__ = "1.3.0"
__all__ = [
    "Answer",
    "Characters",
    "Draft",
    "InputError",
    "PictureRelay",
    "Problem",
    "Project",
    "Result",
    "__version__",
    "for_players",
    "load",
    "possible_texts",
    "settings_for",
    "starter",
    "with_settings",
]
_HOMES = {
    "problems": ("InputError", "Problem"),
    "api.answers": ("Answer", "Characters"),
    "api.at_fault": ("with_settings",),
    "api.draft": ("Draft",),
    "api.picture_relay": ("PictureRelay",),
    "api.project": ("Project", "load"),
    "api.result": ("Result",),
    "api.starting": ("settings_for", "starter"),
    "api.texts": ("for_players", "possible_texts"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Imports a name's module when it is first used."""
        from importlib import import_module

        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"playaids.{module}"), name)
        raise AttributeError(f"module 'playaids' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
