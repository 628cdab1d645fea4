"""A verdict as a person reads it: eager beside the target."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from fuzz.cases.printable import one_line
from harness.targets import DECLARED
from harness.verdict import Difference, Result


def describe_differences(result: Result) -> Iterator[str]:
    """One paragraph for each difference, then what was not judged. A round that repeats the first is not shown."""
    width = max(len("eager"), len(result.target))
    said = set()
    for difference in result.differences:
        key = replace(difference.place, round=1), difference.kind, difference.rule
        if key in said:
            continue
        said.add(key)
        yield f"{difference.kind} at {difference.place}{_standing(difference, result.target)}"
        yield f"  {'eager':<{width}}  {one_line(difference.eager)}"
        yield f"  {result.target:<{width}}  {one_line(difference.target)}"
        if difference.note:
            yield f"  {difference.note}"
    for reason in dict.fromkeys(re.sub(r" \(round \d+\)", "", reason) for reason in result.left_out):
        if reason != result.reason:
            yield f"left out: {one_line(reason)}"


def _standing(difference: Difference, target: str) -> str:
    if difference.rule:
        return f" (accepted: {difference.rule})"
    if difference.blame and target not in DECLARED:
        is_theirs = difference.blame == target
        return " (the backend's bug)" if is_theirs else f" (PyTorch's bug: {difference.blame} shows it too)"
    return f" (already on {difference.blame})" if difference.blame not in ("", target) else ""
