"""Runs that are aimed at a part of the compiler: what the aim names, and which programs reach it."""
