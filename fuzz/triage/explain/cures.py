"""Chooses the knock-out that is narrow enough to stand for a cause, and notes what it keeps from running."""

from __future__ import annotations

import ast
from collections.abc import Collection

from fuzz.store.cause import SUSPECTS, Cure
from fuzz.triage.explain.conditions import Forced
from fuzz.triage.explain.evidence import Evidence
from fuzz.triage.explain.ranking import Ranked
from harness.blame import source
from harness.blame.experiment import BRANCH, DECOMPOSITION, PARTITIONER, REWRITE, Function, Trace


def narrowest(evidence: Evidence, ranked: list[Ranked], forced: list[Forced]) -> Cure | None:
    if all(function.is_torch for function in evidence.trace):
        return _in_torch(evidence, ranked, forced)
    return _in_backend(evidence, ranked, forced)


def _in_torch(evidence: Evidence, ranked: list[Ranked], forced: list[Forced]) -> Cure | None:
    """A rewrite, else what cures the case in the likeliest function. What ordinary programs need too is broad."""
    choices = [name for name in evidence.cured if name.startswith(REWRITE)]
    for each in ranked[:SUSPECTS]:
        rare = (f for f in forced if f.suspect is each and any(not evidence.ordinary[each.function, a] for a in f.arcs))
        choices += [condition.knock_out for condition in rare]
        if not evidence.ordinary[each.function, each.best]:
            choices += evidence.switches_of(each.function)
    if not (name := next((name for name in choices if not name.startswith(PARTITIONER)), "")):
        return None
    # A condition may only pass the call on, as from a table. What it calls then tells one cause from another.
    left_out = _left_out(evidence.trace, evidence.watched - _entered(evidence, name))
    unusual = [f for f in left_out if not any(evidence.ordinary[f, arc] for arc in evidence.trace[f])]
    return Cure(name, tuple(map(label, unusual[:1])))


def _in_backend(evidence: Evidence, ranked: list[Ranked], forced: list[Forced]) -> Cure | None:
    """The rung below is right, so the flaw lies behind a condition of the backend's, or in code that is spared."""
    most = max(evidence.ordinary.values(), default=0) / 2
    own = [f for each in ranked for f in forced if f.suspect is each and not each.function.is_torch][:1]
    selective = [f.knock_out for f in own if any(evidence.ordinary[f.suspect.function, a] <= most for a in f.arcs)]
    for name in (*selective, *(name for name in evidence.cured if name.startswith(DECOMPOSITION))):
        spares = spared(evidence.trace, evidence.watched - _entered(evidence, name))
        if spares or not passes_on(name):
            return Cure(name, spares)
    return Cure(own[0].knock_out, is_broad=True) if own else None


def spared(trace: Trace, absent: Collection[Function]) -> tuple[str, ...]:
    """The backend's functions among those that a cured run does not enter."""
    own = (f for f in _left_out(trace, absent) if not f.is_torch and not f.name.endswith(("comp>", "<genexpr>")))
    return tuple(map(label, own))


def label(function: Function) -> str:
    return f"{function.file}:{function.name}" + f":{function.line}" * function.name.endswith("<lambda>")


def passes_on(knock_out: str) -> bool:
    """Whether it only picks operators from a table, whose entries can each have a flaw."""
    if not knock_out.startswith(BRANCH):
        return True
    file, name, _, text = source.parts(knock_out)
    for definition in (each for each in source.definitions(file) if each.function.name == name):
        assignments = (node for node in definition.nodes() if isinstance(node, ast.Assign) and _looks_up(node.value))
        entries = {ast.unparse(target) for node in assignments for target in node.targets}
        for node in (node for node in definition.conditions() if ast.unparse(source.test(node)) == text):
            parts = ast.walk(source.test(node))
            if isinstance(node, ast.For) or any(_looks_up(part) or ast.unparse(part) in entries for part in parts):
                return True
    return False


def _looks_up(node: ast.AST) -> bool:
    match node:
        case ast.Call(func=ast.Attribute(attr="get", value=ast.Name())):
            return True
        case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[among]):
            return not isinstance(among, ast.Tuple | ast.List | ast.Set)
        case ast.Compare(ops=[ast.Is() | ast.IsNot() | ast.Eq() | ast.NotEq()], comparators=[ast.Name()]):
            return True
    return False


def _entered(evidence: Evidence, knock_out: str) -> set[Function]:
    return {function for function, _ in (evidence.cured | evidence.forced)[knock_out]}


def _left_out(trace: Trace, absent: Collection[Function]) -> list[Function]:
    """In the order in which the failing case entered them."""
    return sorted((f for f, arcs in trace.items() if arcs and f in absent), key=lambda f: min(trace[f].values()))
