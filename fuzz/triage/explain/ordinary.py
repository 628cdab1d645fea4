"""How often generated programs that pass take each step of the compiler. A common step is a poor suspect."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from fuzz.generate.choices import RandomChoices
from fuzz.generate.profile import PYTHON, Profile
from fuzz.triage.explain.lab import Lab
from harness.blame.experiment import Step
from harness.targets import lookup

_OF_PYTHON, _OF_TENSORS = 16, 10


@dataclass
class Ordinary:
    """For the workers of one build. It remembers, since every case on a target asks the same."""

    _counts: dict[tuple[str, bool], Counter[Step]] = field(default_factory=dict)

    def steps(self, lab: Lab) -> Counter[Step]:
        key = lab.target, lab.checker.screened
        if key not in self._counts:
            target = lookup(lab.target)
            dialects = [PYTHON] * _OF_PYTHON * target.interprets + [target.dialect] * _OF_TENSORS
            sources = (
                lab.checker.call(f"{__name__}:program", *each, lab.checker.device) for each in enumerate(dialects)
            )
            outcomes = lab.run_all([lab.experiment(source=source, traced=True) for source in sources if source])
            traces = (outcome.trace for outcome in outcomes if not outcome.result.unaccepted)
            self._counts[key] = Counter((f, arc) for trace in traces for f, arcs in trace.items() for arc in arcs)
        return self._counts[key]


def program(number: int, dialect: str, device: str) -> str:
    """Runs in a worker."""
    from fuzz.generate.programs import generate

    return generate(RandomChoices(f"ordinary/{number}"), Profile(dialect, device=device)).source
