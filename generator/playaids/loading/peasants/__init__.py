"""The peasants' content, and their part of the settings file."""
