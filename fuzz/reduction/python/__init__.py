"""Passes for a case whose bug may lie in its Python. They know no tensors, and work on any statement or expression."""
