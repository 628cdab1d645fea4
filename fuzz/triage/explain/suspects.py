"""Puts the evidence into words, and picks the knock-out by which the cause is known."""

from __future__ import annotations

from fuzz.store.cause import SUSPECTS, Certainty, Suspect
from fuzz.triage.explain.conditions import Forced
from fuzz.triage.explain.evidence import Evidence
from fuzz.triage.explain.ranking import Ranked
from harness.blame import source

_CURES = 1.7
_ENOUGH_PASSING = 3
_LONGEST_CONDITION = 100


def reranked(ranked: list[Ranked], forced: list[Forced]) -> list[Ranked]:
    for each in forced:
        each.suspect.score += _CURES
    return sorted(ranked, key=lambda each: -each.score)


def named(evidence: Evidence, ranked: list[Ranked], forced: list[Forced]) -> tuple[Suspect, ...]:
    return tuple(_suspect(evidence, each, forced) for each in ranked[:SUSPECTS])


def _suspect(evidence: Evidence, each: Ranked, forced: list[Forced]) -> Suspect:
    function, (start, end) = each.function, each.best
    line, said = max(end if end > 0 else start, function.line), []
    if each.raised_at:
        line = each.raised_at
        said.append("The error comes through this line.")
    said += [f"Switching off the {name.replace(': ', ' `', 1)}` cures it." for name in evidence.switches_of(function)]
    for condition in (other for other in forced if other.suspect is each):
        _, _, value, text = source.parts(condition.knock_out)
        line = each.raised_at or condition.line
        how = "is taken as empty" if condition.is_loop else f"is taken as {value}"
        said.append(f"It is cured if `{text[:_LONGEST_CONDITION]}` (line {condition.line}) {how}.")
    if evidence.is_screened and len(said) > bool(each.raised_at):
        said.append("That was tried with the graph passes alone.")
    passing = max((evidence.passing[f, each.best] for f in evidence.trace if f.file == function.file), default=0)
    is_alone = not passing and evidence.passed >= _ENOUGH_PASSING
    certainty = Certainty.SHOWN if said else Certainty.LIKELY if is_alone else Certainty.GUESS
    if evidence.trace:
        said.append(f"Its rarest step here is taken by {passing} of {evidence.passed} passing neighbours.")
    text = " ".join(said)
    return Suspect(
        function.file, function.name, line, f"A guess. {text}" if certainty is Certainty.GUESS else text, certainty
    )
