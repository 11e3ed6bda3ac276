"""Arguments, messages, progress and exit codes."""
