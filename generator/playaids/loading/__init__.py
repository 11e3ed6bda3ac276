"""Files to typed values, each with its file and line."""
