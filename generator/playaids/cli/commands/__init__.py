"""One module for each command. Each has `run(arguments, report)`."""
