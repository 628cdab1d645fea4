"""A case's syntax tree, and the questions that a worker answers about a case."""
