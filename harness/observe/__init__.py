"""Loads a case, calls it, and reads every fact."""
