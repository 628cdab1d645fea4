"""Reads a unified diff, and finds its changes in a file as it now is."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass
from typing import BinaryIO

import unidiff

from harness.files import MIB

MAX_BYTES = 64 * MIB
_COLOUR = re.compile(r"\x1b\[[\d;]*m")


@dataclass(frozen=True)
class Change:
    paths: tuple[str, ...]  # the new one first
    hunks: tuple[unidiff.Hunk, ...]

    def lines_in(self, text: str) -> tuple[list[float], bool]:
        """The changed lines, and whether the text has the change. A deletion lies half a line after what it followed.

        Hunks are found by their content, since later commits and other versions move them.
        """
        rows = [row.rstrip() for row in text.split("\n")]
        lines: list[float] = []
        is_applied = True
        for hunk in self.hunks:
            body = [(line.line_type, line.value.rstrip()) for line in hunk if line.line_type in (" ", "+", "-")]
            start, share = _place(rows, [row for kind, row in body if kind != "-"], hunk.target_start)
            old_start, old_share = _place(rows, [row for kind, row in body if kind != "+"], hunk.source_start)
            is_old = old_share > share or (old_share == share == 1 and hunk.removed > 0 and not hunk.added)
            is_applied &= share == 1 and not is_old
            here, at = "-" if is_old else "+", old_start if is_old else start
            at += not (hunk.source_length if is_old else hunk.target_length)  # it then names the line before
            kinds = "".join(kind for kind, _ in body)
            for run in re.finditer(r" +|[+-]+", kinds):
                count = len(run[0]) if " " in run[0] else run[0].count(here)
                has_code = any(row.partition("#")[0].strip() for _, row in body[run.start() : run.end()])
                if " " not in run[0] and has_code:
                    is_replaced = any(row.partition("#")[0].strip() for row in rows[at - 1 : at - 1 + count])
                    lines += range(at, at + count) if is_replaced else [at - 0.5]
                at += count
        return lines, is_applied


def parse(stream: BinaryIO) -> list[Change]:
    """Raises ValueError, with words for the user. A diff may come through a pipe, and hold files in any encoding."""
    if len(data := stream.read(MAX_BYTES + 1)) > MAX_BYTES:
        raise ValueError(f"it is larger than the limit of {MAX_BYTES // MIB} MiB")
    text = data.decode(json.detect_encoding(data), "replace")
    if not text.strip():
        raise ValueError("the diff is empty")
    if re.search("^diff --(cc|combined) ", text, re.MULTILINE):
        raise ValueError("it is the combined diff of a merge. Give one against a single commit")
    try:
        files = unidiff.PatchSet(_COLOUR.sub("", text).replace("\r\n", "\n"))
    except unidiff.UnidiffParseError as error:
        raise ValueError(f"it is not a whole unified diff ({str(error).strip()})") from None
    if not files:
        raise ValueError("it is neither a Python file nor a unified diff")
    return [Change(_paths(file), tuple(file)) for file in files]


def _paths(file: unidiff.PatchedFile) -> tuple[str, ...]:
    names = (name for name in (file.target_file, file.source_file) if name and name != "/dev/null")
    return tuple(re.sub("^[abciow]/", "", name.strip('"')) for name in names)


def _place(rows: list[str], wanted: list[str], stated: int) -> tuple[int, float]:
    """The line from which most of these rows stand, the nearest to the stated one; and the share of them that do."""
    offsets: dict[str, list[int]] = {}
    for offset, row in enumerate(wanted):
        offsets.setdefault(row, []).append(offset)
    votes: dict[int, int] = {}
    for number, row in enumerate(rows, 1):
        for offset in offsets.get(row, ()):
            votes[number - offset] = votes.get(number - offset, 0) + 1
    best = max(votes, key=lambda start: (votes[start], -abs(start - stated)), default=stated)
    share = votes.get(best, 0) / len(wanted) if wanted else 1.0
    return best if share > 0.5 else stated, share
