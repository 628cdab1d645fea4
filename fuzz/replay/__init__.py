"""Writes repro scripts, runs them under any interpreter, and holds the results against the records."""
