"""Blocks: the shapes that Inductor looks for and the features that people use, each with its near misses."""
