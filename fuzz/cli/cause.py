"""How a cause is printed."""

from __future__ import annotations

from fuzz.cases.printable import one_line, printable
from fuzz.store.cause import Cause


def describe(cause: Cause) -> list[str]:
    lines = [
        f"Suspects, in torch {one_line(cause.torch)}:" if cause.suspects else "No suspect was found in torch's source."
    ]
    for number, suspect in enumerate(cause.suspects, 1):
        lines.append(one_line(f"{number}. {suspect.file}:{suspect.line} in {suspect.function} ({suspect.certainty})"))
        lines.append(f"   {one_line(suspect.evidence)}")
    workaround = cause.workaround
    lines += ["", f"Workaround: {one_line(workaround.description) if workaround else 'none was found.'}"]
    if workaround and workaround.case:
        lines += _indented(workaround.case)
    if cause.stage:
        lines += ["", f"First wrong: {one_line(cause.stage)}", *_indented(cause.listing)]
    return lines


def _indented(code: str) -> list[str]:
    return [f"    {line}" for line in printable(code).splitlines() if line.strip()]
