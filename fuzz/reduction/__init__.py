"""Reduction: passes propose simpler cases, which may be nonsense, and one driver tries and commits them."""
