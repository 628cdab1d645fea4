"""Finds a difference's cause by experiment: up to five suspects, a narrow knock-out that cures it, and a workaround."""
