"""Splits source text into the words by which an aimed run likens rules to the compiler's code. No torch here."""

from __future__ import annotations

import re

_EMPTY = frozenset("self cls torch def return the to of and or is in for if as then without".split())
_EMPTY |= {"init", "inner", "fn", "impl", "helper", "call", "calls", "args", "kwargs"}


def words(text: str) -> frozenset[str]:
    """Each name, whole and in parts: `avg_pool2d` also gives `avg` and `pool`."""
    names = set(re.findall(r"[A-Za-z_]\w*", text))
    parts = {part.lower() for name in names for part in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)}
    stems = {part.removesuffix("s") for part in parts if len(part) > 3}
    numbered = {found[0] for name in names if (found := re.match(r"\w+?_\d+(?=_)", name))}  # one of a series
    names |= numbered
    return (
        frozenset(word for word in {*(name.strip("_").lower() for name in names), *parts, *stems} if len(word) > 1)
        - _EMPTY
    )
