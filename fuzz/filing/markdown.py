"""Markdown in which text from cases and errors stays text, and has no local names."""

from __future__ import annotations

import re

from fuzz.cases.printable import one_line, printable
from fuzz.filing.privacy import scrub


def folded(summary: str, *blocks: str) -> str:
    """`summary` is HTML, and must not come from a record."""
    return "\n\n".join([f"<details><summary>{summary}</summary>", *blocks, "</details>"])


def table(header: list[str], rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


def clean(text: str) -> str:
    return printable(scrub(text))


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def fence(text: str, language: str = "text") -> str:
    ticks = _ticks(text, 3)
    return f"{ticks}{language}\n{text.rstrip()}\n{ticks}"


def code(text: str) -> str:
    text = one_line(scrub(text))
    ticks, space = _ticks(text, 1), " " if "`" in text else ""
    return f"{ticks}{space}{text}{space}{ticks}"


def escape(text: str) -> str:
    """One line of Markdown that shows `text` as it is, and neither mentions a user nor refers to an issue."""
    return _escaped(one_line(scrub(text)))


def prose(text: str) -> str:
    """As `escape`, but words between backticks are code, which can be copied. It is not for a table's cell."""
    parts = re.split(r"(?:(?<!\S)|(?<= \())(`[^`]+`)(?!`)", one_line(scrub(text)))
    return "".join(part if number % 2 else _escaped(part) for number, part in enumerate(parts))


def _escaped(text: str) -> str:
    text = re.sub(r"[\\`*<>|&~$]|(?<![A-Za-z0-9])_|(?<=\])[(\[:]", r"\\\g<0>", text)
    return re.sub(r"[@#](?=\w)", r"\g<0>&#8203;", text)
