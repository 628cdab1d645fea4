"""Reads a row of results by torch release: where a bug came, and where it went. cannot-run proves neither."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from fuzz.store.finding import PRESENT, Replayed

Row = Sequence[tuple[str, Replayed]]  # oldest release first


@dataclass(frozen=True)
class Turn:
    """A difference between two neighbouring releases, among those on which the script ran."""

    event: str  # came | went | changed
    after: str
    by: str


def turns(row: Row) -> list[Turn]:
    found = []
    for (old, before), (new, now) in itertools.pairwise(cell for cell in row if cell[1] != Replayed.CANNOT_RUN):
        if before != now and not (before in PRESENT and now in PRESENT):
            found.append(Turn("came" if now in PRESENT else "went" if now == Replayed.FIXED else "changed", old, new))
    return found


def describe(row: Row) -> str:
    """The row in words, claiming nothing about releases that were not tried."""
    ran = [cell for cell in row if cell[1] != Replayed.CANNOT_RUN]
    if not ran:
        return "cannot run on any release tried" if row else "not tried on any release"
    if changes := turns(row):
        parts = [f"present in {ran[0][0]}"] if ran[0][1] in PRESENT else []
        parts += [f"{turn.event} after {turn.after}, by {turn.by}" for turn in changes]
        if ran[-1][1] in PRESENT and ran[-1][0] != changes[-1].by:
            parts.append(f"still in {ran[-1][0]}")
    else:
        state = "present in" if ran[0][1] in PRESENT else "absent from" if ran[0][1] == "fixed" else "changed in"
        parts = [f"{state} {', '.join(release for release, _ in ran)}"]
    if unknown := [release for release, result in row if result == Replayed.CANNOT_RUN]:
        parts.append(f"cannot run on {', '.join(unknown)}")
    return "; ".join(parts)


def in_words(result: Replayed) -> str:
    """A result for a row of releases, where "fixed" would be wrong for a release from before the bug."""
    return "absent" if result == Replayed.FIXED else str(result)
