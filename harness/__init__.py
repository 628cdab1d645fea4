"""Runs one case on one target and judges it. Internal: see `eagerdiff`."""
