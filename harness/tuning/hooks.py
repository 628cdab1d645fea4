"""Replaces a private name of torch's, or raises AttributeError where this torch has none."""

from __future__ import annotations


def replace(owner: object, name: str, value: object) -> None:
    getattr(owner, name)
    setattr(owner, name, value)
