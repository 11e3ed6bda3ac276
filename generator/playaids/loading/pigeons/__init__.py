"""The pigeons' content, and their part of the settings file."""
