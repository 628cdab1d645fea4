"""Puts the evidence into words, and picks the knock-out by which the cause is known."""

from __future__ import annotations

from fuzz.store.cause import SUSPECTS, Certainty, Cure, Suspect
from fuzz.triage.explain.conditions import Forced
from fuzz.triage.explain.evidence import Evidence, Steps
from fuzz.triage.explain.ranking import Ranked
from harness.blame import source
from harness.blame.experiment import PARTITIONER, REWRITE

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
        said.append(f"It is cured if `{text[:_LONGEST_CONDITION]}` (line {condition.line}) is taken as {value}.")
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


def narrowest(evidence: Evidence, ranked: list[Ranked], forced: list[Forced]) -> Cure | None:
    """A rewrite, else what cures the case in the likeliest function. What ordinary programs need too is broad."""
    choices = [name for name in evidence.cured if name.startswith(REWRITE)]
    for each in ranked[:SUSPECTS]:
        chance = not each.function.file.startswith("torch/")  # a backend's fault may strike once where it does no harm
        own = (f for f in forced if f.suspect is each)
        choices += [f.knock_out for f in own if any(evidence.ordinary[each.function, a] <= chance for a in f.arcs)]
        if not evidence.ordinary[each.function, each.best]:
            choices += evidence.switches_of(each.function)
    name = next((name for name in choices if not name.startswith(PARTITIONER)), "")
    return Cure(name, _first_spared(evidence, (evidence.cured | evidence.forced)[name])) if name else None


def _first_spared(evidence: Evidence, cured: Steps) -> str:
    """A condition may only pass the call on, as from a table. What it calls then tells one cause from another."""
    entered, watched = {function for function, _ in cured}, evidence.watched
    starts = {f: min(arcs.values()) for f, arcs in evidence.trace.items() if arcs and f in watched and f not in entered}
    rare = (
        f for f in sorted(starts, key=starts.__getitem__) if not any(evidence.ordinary[f, a] for a in evidence.trace[f])
    )
    return next((f"{function.file}:{function.name}" for function in rare), "")
