"""Generates programs, reduces the ones that diverge, and keeps the findings. Internal: see `eagerdiff`."""
