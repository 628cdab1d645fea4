"""Reads back the texts in which a difference records what each side gave."""

from __future__ import annotations

import cmath
import re

Pairs = list[tuple[complex, complex]]  # eager's number, and the target's
_PART = re.compile(r" from index \[.*\] \(\d+ of (\d+) differ\)$")


def numbers(text: str) -> list[complex]:
    """The elements that are shown, if the text is that of a tensor or a number."""
    words = re.findall(r"[^\s\[\],]+", _PART.sub("", text))
    try:
        return [complex({"True": "1", "False": "0"}.get(word, word)) for word in words]
    except ValueError:
        return []


def pairs(eager: str, target: str) -> Pairs:
    ours, theirs = numbers(eager), numbers(target)
    return list(zip(ours, theirs, strict=True)) if len(ours) == len(theirs) else []


def size(text: str) -> int:
    """The number of elements of the tensor, shown or not."""
    return int(part[1]) if (part := _PART.search(text)) else len(numbers(text))


def differing(both: Pairs, tolerance: float = 1e-5) -> Pairs:
    alike = (cmath.isclose(a, b, rel_tol=tolerance) or (cmath.isnan(a) and cmath.isnan(b)) for a, b in both)
    return [pair for pair, same in zip(both, alike, strict=True) if not same]


def far_apart(both: Pairs) -> bool:
    """Whether the four decimals that torch prints tell the sides apart."""
    return any(not abs(a - b) < 1e-3 for a, b in differing(both, 1e-3))


def is_plain(text: str) -> bool:
    """A number, a string or None, as opposed to an outline such as `list of 2`."""
    return bool(re.fullmatch(r"None|True|False|-?[\d.]+|b?'.*'", text))
