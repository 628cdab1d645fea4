"""A verdict as a person reads it: eager beside the target."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from fuzz.cases.printable import one_line
from harness.targets import DECLARED
from harness.verdict import Difference, Kind, Place, Result

_LISTED = 3


def describe_differences(result: Result, first: Difference | None = None) -> Iterator[str]:
    """One paragraph for each difference, then what was not judged. A round that repeats the first is not shown.

    All that is not accepted is folded under `first`. Without that, many of one kind are folded under their first few.
    """
    width = max(len("eager"), len(result.target))
    distinct: dict[tuple[Place, Kind, str], Difference] = {}
    for difference in (*filter(None, [first]), *result.differences):
        distinct.setdefault((replace(difference.place, round=1), difference.kind, difference.rule), difference)
    folded: list[str] = []
    counts: Counter[tuple[Kind, str]] = Counter()
    for difference in distinct.values():
        counts[difference.kind, difference.rule] += 1
        if counts[difference.kind, difference.rule] > _LISTED or (
            first and not difference.rule and difference != first
        ):
            folded.append(f"{difference.kind} at {difference.place}")
            continue
        yield f"{difference.kind} at {difference.place}{_standing(difference, result.target)}"
        yield f"  {'eager':<{width}}  {one_line(difference.eager)}"
        yield f"  {result.target:<{width}}  {one_line(difference.target)}"
        if difference.note:
            yield f"  {difference.note}"
    if folded:
        yield one_line(f"{len(folded)} more after it: {', '.join(folded[:_LISTED])}") + ", ..." * (
            len(folded) > _LISTED
        )
    reasons = dict.fromkeys(re.sub(r" \(round \d+\)", "", each) for each in result.left_out if each != result.reason)
    yield from (f"left out: {one_line(reason)}" for reason in list(reasons)[:_LISTED])
    if len(reasons) > _LISTED:
        yield f"left out: {len(reasons) - _LISTED} more, which --json lists"


def _standing(difference: Difference, target: str) -> str:
    if difference.rule:
        return f" (accepted: {difference.rule})"
    if difference.blame and target not in DECLARED:
        is_theirs = difference.blame == target
        return " (the backend's bug)" if is_theirs else f" (PyTorch's bug: {difference.blame} shows it too)"
    return f" (already on {difference.blame})" if difference.blame not in ("", target) else ""
