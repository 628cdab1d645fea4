"""Oracles: `compare` finds the differences, and the others decide which of them mean anything."""
