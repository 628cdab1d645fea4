"""Makes a divergence happen again in a fresh process, after an earlier program if it needs one."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from dataclasses import replace

from fuzz.cases.checker import Checker
from fuzz.reduction.driver import Reduction
from fuzz.triage import identity
from fuzz.triage.known import Divergence
from fuzz.triage.narrowing import start_reduction
from harness.verdict import Kind, Result

_ATTEMPTS = 5
_RECHECKS = 3  # tries for each candidate, where the case itself took more than one
_SLOWNESS = 3  # times the usual limit. What ends within that is only slow, and its script would pass


def reproduce(checker: Checker, divergence: Divergence, budget: float) -> Reduction | None:
    """A reduction that is ready to start, or None if the symptom does not come back."""
    is_hang, usual = divergence.difference.kind is Kind.HANG, checker.timeout
    if is_hang:
        checker = checker.impatient()
    for primed in _checkers(checker, divergence):
        for attempt in range(_ATTEMPTS):
            primed.worker.refresh()
            if shown := _showing(primed, divergence):
                if is_hang and not _showing(replace(primed, timeout=usual * _SLOWNESS), divergence):
                    return None
                (difference,) = primed.blame(divergence.source, shown).differences
                return start_reduction(primed, divergence.source, difference, budget, _RECHECKS if attempt else 1)
    return None


def _checkers(checker: Checker, divergence: Divergence) -> Iterator[Checker]:
    """The plain one, and then one that first runs the latest earlier program after which the symptom shows."""
    yield checker
    primed = (replace(checker, earlier=earlier) for earlier in reversed(divergence.earlier))
    yield from itertools.islice((each for each in primed if _showing(each, divergence)), 1)


def _showing(checker: Checker, divergence: Divergence) -> Result | None:
    """The result with only the first difference that has the symptom."""
    result = checker.check(divergence.source, divergence.target)
    shown = (d for d in result.unaccepted if identity.symptom(d) == divergence.symptom)
    return next((replace(result, differences=(difference,)) for difference in shown), None)
