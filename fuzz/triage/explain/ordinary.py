"""How often generated programs that pass take each step of the compiler. A common step is a poor suspect."""

from __future__ import annotations

import threading
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from fuzz.generate.choices import RandomChoices
from fuzz.generate.profile import PYTHON, Profile
from fuzz.triage.explain.lab import Lab
from harness.blame.experiment import Step
from harness.targets import lookup

_OF_PYTHON, _OF_TENSORS, _BATCH = 16, 10, 5


@dataclass
class Ordinary:
    """For the workers of one build. It remembers, since every case on a target asks the same.

    Workers that ask at once share the programs between them.
    """

    _pending: dict[tuple[str, bool], Iterator[tuple[int, str]]] = field(default_factory=dict)
    _counts: dict[tuple[str, bool], Counter[Step]] = field(default_factory=dict)
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def steps(self, lab: Lab) -> Counter[Step]:
        key, target = (lab.target, lab.checker.screened), lookup(lab.target)
        dialects = [PYTHON] * _OF_PYTHON * target.interprets + [target.dialect] * _OF_TENSORS
        while True:
            with self._lock:
                counts = self._counts.setdefault(key, Counter())
                if not (batch := list(islice(self._pending.setdefault(key, enumerate(dialects)), _BATCH))):
                    return counts.copy()
            sources = (lab.checker.call(f"{__name__}:program", *each, lab.checker.device) for each in batch)
            outcomes = lab.run_all([lab.experiment(source=source, traced=True) for source in sources if source])
            traces = [outcome.trace for outcome in outcomes if not outcome.result.unaccepted]
            with self._lock:
                counts.update((f, arc) for trace in traces for f, arcs in trace.items() for arc in arcs)


def program(number: int, dialect: str, device: str) -> str:
    """Runs in a worker."""
    from fuzz.generate.programs import generate

    return generate(RandomChoices(f"ordinary/{number}"), Profile(dialect, device=device)).source
