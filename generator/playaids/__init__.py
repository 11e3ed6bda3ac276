"""Printable play aids for two small role-playing games.

The supported interface is the command line, its JSON, the settings file and the template
vocabulary. The packages below this one are internal.
"""

__version__ = "1.1.0"
__all__ = ["__version__"]
