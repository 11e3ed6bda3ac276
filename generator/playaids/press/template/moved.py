"""Where the templates of earlier releases went. A copy may still have or use the old name."""

MOVED: dict[str, str] = {}
