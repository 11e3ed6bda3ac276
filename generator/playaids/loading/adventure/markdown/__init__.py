"""An adventure written as one Markdown file, read into the nodes that its YAML would give."""
