"""Whether a case is about Python or about tensors, by [its constructs](constructs.py). No torch here."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping

PROBE = "fuzz.cases.constructs:by_line"
JOINS = "two objects become one"  # from the first call to a later one
_OF_TENSORS = re.compile(r"\b(torch\.|Tensor\b)(?!graph_break)")
# What programs about tensors are held together by.
_GLUE = re.compile(
    r"(for|while|with|slicing|unpacking|comprehension|staticmethod|super|is|len|range|list|tuple|int|float|bool|sum"
    r"|torch.graph_break|type (dict|float|complex|Module|ellipsis)|Module\..*|list\.append"
    r"|caller \w+ (int|float|bool)|(int|float|list|tuple|dict)\.__\w+__)$"
)


def gathered(by_line: Mapping[int, Collection[str]] | None) -> frozenset[str]:
    return frozenset(name for names in (by_line or {}).values() for name in names)


def has_tensor_work(constructs: Collection[str]) -> bool:
    return any(map(_OF_TENSORS.search, constructs))


def is_python(constructs: Collection[str]) -> bool:
    own = [name for name in constructs if not _OF_TENSORS.search(name)]
    return not all(map(_GLUE.match, own)) or (bool(own) and not has_tensor_work(constructs))
