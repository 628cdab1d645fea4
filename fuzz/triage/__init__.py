"""Triage: from a divergence to a known finding, or to one new, minimal and confirmed finding."""
