"""The games as pure functions over frozen values. Nothing here reads a file."""
