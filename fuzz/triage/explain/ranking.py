"""Ranks the compiler's functions by how well their steps tell the failing case from the runs that pass.

A score is a sum of weighted signs. docs/explaining.md says how the weights were chosen, and what each is worth.
"""

from __future__ import annotations

import ast
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from fuzz.triage.explain.evidence import Evidence
from harness.blame import source
from harness.blame.experiment import RAISES, Arc, Function
from harness.blame.source import Definition
from harness.failures import is_relay
from harness.verdict import Kind

_NEARLY_AS_HIGH = 0.5
# What every part of the compiler calls, on behalf of the code that is wrong.
_PLUMBING = re.compile(
    r"/fx/|/utils/_python|/numbers\.py|utils\.py|/_ops\.py|trace_rules|/exc\.py|/source\.py|/_guards|/fake_tensor|_prims_common"
    r"|pattern_matcher|virtualized|bytecode_|/lazy\.py"
)
_IN_EVERY_CASE = frozenset(
    "def return program torch make inputs tensor import drive run true false none self for".split()
)
_FRAME = re.compile(r'File "(.+)", line (\d+)')


@dataclass
class Ranked:
    definition: Definition
    arcs: dict[Arc, float] = field(default_factory=dict)  # those that `x + 1` does not take, in the order taken
    score: float = 0.0
    raised_at: int = 0

    @property
    def function(self) -> Function:
        return self.definition.function

    @property
    def best(self) -> Arc:
        return max(self.arcs, key=lambda arc: (self.arcs[arc], arc[0] > 0))


def rank(evidence: Evidence, case: str) -> list[Ranked]:
    found: dict[Function, Ranked] = {}
    frames = list(_frames(evidence))
    # What follows an error only reports it.
    raises = (at for d, line in frames[:1] if (at := evidence.trace.get(d.function, {}).get((line, RAISES))))
    end = next(raises, math.inf)
    for function, arcs in evidence.trace.items():
        rare = [arc for arc, at in arcs.items() if at <= end and (function, arc) not in evidence.floor]
        if rare and (definition := source.holding(function.file, function.line)):
            scores = {arc: _suspicion(evidence, (function, arc)) for arc in rare}
            found.setdefault(definition.function, Ranked(definition)).arcs |= scores
    words = _words(ast.unparse(ast.parse(case))) - _IN_EVERY_CASE
    for each in found.values():
        each.score = _score(evidence, each, words, "def drive" in case)
    for depth, (definition, line) in enumerate(frames):
        each = found.setdefault(definition.function, Ranked(definition, {(line, RAISES): 0.0}))
        each.score += 6 / (1 + depth) * (not each.raised_at)
        each.raised_at = each.raised_at or line
    return sorted(found.values(), key=lambda each: -each.score)


def _suspicion(evidence: Evidence, step: tuple[Function, Arc]) -> float:
    failing = (1 + sum(step in run for run in evidence.failing)) / (1 + len(evidence.failing))
    score = 0.7 * math.log(failing) - 1.7 * math.log1p(evidence.passing[step]) - 2 * math.log1p(evidence.ordinary[step])
    is_run_when_cured = bool(evidence.cured) and all(step in run for run in evidence.cured.values())
    return score - 2.2 * is_run_when_cured - 2.6 * (step in evidence.below)


def _score(evidence: Evidence, each: Ranked, words: set[str], has_caller: bool) -> float:
    function, highest = each.function, max(each.arcs.values())
    lines = {line for arc in each.arcs for line in arc}
    names = [(node, name) for node in each.definition.nodes() if (name := _name(node))]
    signs = (
        (0.6, math.log(sum(score > highest - _NEARLY_AS_HIGH for score in each.arcs.values()))),
        (1.0, any(start == 0 for start, _ in each.arcs)),  # `x + 1` never calls it
        (1.2, bool(_words(function.name) & words)),
        (1.2, any(_words(name) & words for node, name in names if getattr(node, "lineno", 0) in lines)),
        (1.9, has_caller and "guard" in f"{function.file} {[name for _, name in names]}".lower()),
        (0.7, bool(evidence.switches_of(function))),
        (-1.3, bool(_PLUMBING.search(function.file))),
        (3.0, not function.is_torch),  # the rung below a user's backend is right
    )
    return highest + sum(weight * sign for weight, sign in signs)


def _frames(evidence: Evidence) -> Iterator[tuple[Definition, int]]:
    """Of an error or a crash, the innermost first."""
    failure = evidence.difference.failure
    if failure is None or evidence.difference.kind is Kind.MISSING_EXCEPTION:
        return
    places = _FRAME.findall(failure.log)
    own = {f.file.rpartition("/")[2]: f.file for f in (*evidence.trace, *evidence.plainest) if not f.is_torch}
    for file, line in places if "innermost frame first" in failure.log else reversed(places):
        file = file if file.startswith("torch/") else own.get(file, "")
        if file and not is_relay(file) and (definition := source.holding(file, int(line))):
            yield definition, int(line)


def _name(node: ast.AST) -> str:
    name = node.value if isinstance(node, ast.Constant) else getattr(node, "attr", None) or getattr(node, "id", None)
    return name if isinstance(name, str) and len(name) < 40 else ""


def _words(text: str) -> set[str]:
    return set(re.findall("[a-z]{3,}", re.sub("([a-z])([A-Z])", r"\1_\2", text).lower()))
