"""Facts about how a difference came about, for the accepted-difference rules to match on."""

from __future__ import annotations

import ast
import re
from dataclasses import replace

import torch

from harness.case import function, parse
from harness.failures import scrub
from harness.oracles import numbers
from harness.oracles.arbitration import Hearing, Unjudged, alike
from harness.verdict import Difference, Kind, Place, Stage

_FORWARD_HOOK = re.compile(r"register_forward(_pre)?_hook")


def annotate(difference: Difference, hearing: Hearing) -> Difference | Unjudged:
    facts, witnesses = list(difference.facts), hearing.witnesses
    failure = difference.failure
    if difference.kind is Kind.EXCEPTION and failure and difference.place.stage is Stage.CALL:
        later = [f for place, f in witnesses.with_backward.failures().items() if place.stage is Stage.BACKWARD]
        if any(scrub(f.message)[:40] == scrub(failure.message)[:40] for f in later):
            facts.append("eager-backward-raises-it")
        elif later and failure.frame.startswith("torch/autograd/graph.py") and "both-raise" not in facts:
            return Unjudged("eager rejects the backward: the target traces it during the call")
    if _FORWARD_HOOK.search(witnesses.source) and _is_cured_by_hook_guards(difference.place, hearing):
        facts.append("cured-by-hook-guards")
    if drive := function(parse(witnesses.source), "drive"):
        if difference.kind in (Kind.GRAD, Kind.EXCEPTION) and _is_as_if_cut_apart(difference.place, hearing):
            facts.append("caller-differentiates-an-output")
        if any(isinstance(node, ast.Attribute) and node.attr == "autocast" for node in ast.walk(drive)):
            facts.append("caller-uses-autocast")
    return replace(difference, facts=tuple(facts))


def _is_cured_by_hook_guards(place: Place, hearing: Hearing) -> bool:
    """An error under the guards would keep the place from being read at all."""
    left = hearing.despite_hook_guards
    return place not in left and not any(other.aspect == "raised" for other in left)


def _is_as_if_cut_apart(place: Place, hearing: Hearing) -> bool:
    """Whether eager does as the target does, once no gradient flows from one output to another."""
    cut = hearing.witnesses.cut_apart.facts
    if place not in cut or not alike(cut[place], hearing.target.at(place)):
        return False
    return not (isinstance(cut[place], torch.Tensor) and numbers.mismatches(cut[place], hearing.target.at(place)).any())
