"""From options to a project, from a project to files in memory, and from those to a folder."""
