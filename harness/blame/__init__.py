"""Experiments on the compiler, which say what part of it is behind a difference."""
