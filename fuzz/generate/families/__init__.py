"""The rules of the grammar, one module for each family. Each module lists its own in `RULES`."""
