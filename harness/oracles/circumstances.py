"""Facts about how a difference came about, for the accepted-difference rules to match on."""

from __future__ import annotations

import ast
from dataclasses import replace

from harness.case import function, parse
from harness.failures import scrub
from harness.oracles.arbitration import Unjudged
from harness.oracles.witnesses import Witnesses
from harness.verdict import Difference, Kind, Stage


def annotate(difference: Difference, witnesses: Witnesses) -> Difference | Unjudged:
    facts = list(difference.facts)
    failure = difference.failure
    if difference.kind is Kind.EXCEPTION and failure and difference.place.stage is Stage.CALL:
        later = [f for place, f in witnesses.with_backward.failures().items() if place.stage is Stage.BACKWARD]
        if any(scrub(f.message)[:40] == scrub(failure.message)[:40] for f in later):
            facts.append("eager-backward-raises-it")
        elif later and failure.frame.startswith("torch/autograd/graph.py") and "both-raise" not in facts:
            return Unjudged("eager rejects the backward: the target traces it during the call")
    if drive := function(parse(witnesses.source), "drive"):
        if _differentiates_an_output(drive):
            facts.append("caller-differentiates-an-output")
        if _uses_autocast(drive):
            facts.append("caller-uses-autocast")
    return replace(difference, facts=tuple(facts))


def _differentiates_an_output(drive: ast.FunctionDef) -> bool:
    outputs = {
        name
        for node in ast.walk(drive)
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Call)
        if _names(node.value.func) == {drive.args.args[0].arg}
        for target in node.targets
        for name in _names(target)
    }
    for node in ast.walk(drive):
        match node:
            case ast.Call(func=ast.Attribute(attr="grad"), args=[_, wrt, *_]) if _names(wrt) & outputs:
                return True
            case ast.Attribute(attr="retain_grad" | "register_hook", value=owner) if _names(owner) & outputs:
                return True
    return False


def _uses_autocast(drive: ast.FunctionDef) -> bool:
    return any(isinstance(node, ast.Attribute) and node.attr == "autocast" for node in ast.walk(drive))


def _names(node: ast.AST) -> set[str]:
    return {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)}
