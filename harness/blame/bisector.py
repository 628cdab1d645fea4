"""Asks Inductor's `CompilerBisector` which pass or lowering is behind a difference. Its private names stand here."""

from __future__ import annotations

import contextlib
import io

from harness import supervision
from harness.check import check
from harness.rules import Rule
from harness.verdict import Kind


def culprit(source: str, kind: Kind, rules: tuple[Rule, ...], device: str) -> str:
    """Such as `lowerings: aten.amin.default`; nothing if this torch has no bisector or it names nothing."""
    supervision.retire()  # the bisector leaves its state in class attributes
    try:
        from torch._inductor.compiler_bisector import CompilerBisector

        current_backend, bisect = CompilerBisector.get_backend, CompilerBisector.do_bisect
    except (ImportError, AttributeError):
        return ""

    def passes() -> bool:
        if current_backend() != "inductor":  # the ladder has already cleared the lower rungs
            return True
        return not any(d.kind is kind for d in check(source, "inductor", rules, device).unaccepted)

    with contextlib.redirect_stdout(io.StringIO()):
        try:
            found = bisect(passes)
        except RuntimeError:  # its way of saying that the answers were inconsistent
            return ""
    if found is None or not found.subsystem:
        return ""
    detail = str(found.debug_info or "")
    return found.subsystem if detail in ("", found.subsystem) else f"{found.subsystem}: {detail}"
