"""Decodes nodes into typed values, and reports each mistake at its line."""
