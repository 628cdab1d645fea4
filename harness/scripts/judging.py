"""Makes a verdict of the records of a script's runs. No torch here."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from harness.rules import OVERLAPPING_WRITE, SPREAD_FACTOR, Rule, is_about_overlap, with_rule
from harness.scripts.plan import Gap, Key, Plan, Record, Role
from harness.targets import DECLARED, lookup
from harness.verdict import Difference, Kind, Place, Result, Severity, Stage, Verdict

_PAIRS = 3  # of nudged runs
_GROSS = 100.0  # times what a witness moves, in a forward, needs no second pair: only a gradient jumps at a kink
_UNCHECKED = 0.02  # of a result's magnitude: where rounding moves it further, it was not really checked
_SCRAMBLES = (1, 2, 3)
_DEPEND_ON_DATA = (Kind.VALUE, Kind.GRAD, Kind.MUTATION, Kind.SHAPE, Kind.STRUCTURE)
_ROUNDING, _RANDOM, _MOOT = "rounding", "random", "not pursued, beside a gross difference"


@dataclass(frozen=True)
class Examination:
    result: Result
    reference: Record
    steps: dict[Difference, int] = field(default_factory=dict)  # in which each difference was seen


@dataclass
class Judge:
    plan: Plan  # of the target's run
    reference: Record
    seen: Record
    rules: tuple[Rule, ...]
    run: Callable[[Plan], Record]  # a witness
    _unsure: dict[Key, Gap] = field(default_factory=dict)
    _noise: dict[Key, Gap] = field(default_factory=dict)

    def examination(self, target: str) -> Examination:
        seen, doubts = self.seen, [*self.reference.doubts, *self.seen.doubts]
        if self.reference.was_stopped and not self.plan.script.path:
            doubts.append(f"too large to compare: `drive` was stopped after {len(self.reference.calls)} calls")
        found, left_out = self._standing(doubts)
        if not doubts and all(difference.rule and not difference.failure for difference in found.values()):
            found |= self._endings(doubts)
        if not (doubts or found or seen.operators):
            doubts.append("nothing was compiled: the whole script ran in eager")
        if first := next((key for key, difference in found.items() if not difference.rule), None):
            verdict, target = Verdict.DIVERGE, self._backend(first)
        else:
            verdict = Verdict.INCONCLUSIVE if doubts else Verdict.ACCEPTED if found else Verdict.AGREE
        result = Result(
            target,
            verdict,
            tuple(found.values()),
            doubts[0] if verdict is Verdict.INCONCLUSIVE else "",
            seen.graphs,
            seen.operators,
            seen.compared,
            ladder=seen.ladder if seen.ladder and target not in DECLARED else lookup(target).below,
            eager_raised=bool(self.reference.ending),
            left_out=tuple(dict.fromkeys([*doubts, *left_out])),
        )
        return Examination(result, self.reference, {d: step for (step, _), d in reversed(found.items())})

    def _backend(self, key: Key) -> str:
        return self.seen.calls[self.seen.steps[key[0]].call - 1].backend

    def _ruled(self, key: Key, difference: Difference) -> Difference:
        return with_rule(difference, self.rules, self._backend(key), self.plan.script.source)

    def _standing(self, doubts: list[str]) -> tuple[dict[Key, Difference], list[str]]:
        """The differences that no witness explains, and the results that rounding leaves open."""
        found = {key: self._ruled(key, difference) for key, difference in self.seen.differences.items()}
        open_to = {key for key, d in found.items() if not d.rule and (d.kind in _DEPEND_ON_DATA or is_about_overlap(d))}
        self._unsure = {key: gap for key, gap in self.seen.gaps.items() if key in open_to}
        left_out, blurred = {}, []
        for key, excuse in self._excuses():
            if excuse in (_RANDOM, OVERLAPPING_WRITE):
                found[key] = self._ruled(key, replace(found[key], facts=(*found[key].facts, excuse)))
                continue
            del found[key]
            gap = self.seen.gaps[key]
            is_checked = gap.is_slight or (gap.share <= _UNCHECKED and math.isfinite(self._noise[key].largest))
            if excuse == _ROUNDING and not is_checked:
                left_out[key] = f"ill-conditioned: rounding alone moves {key[1]} as far"
            elif excuse == _ROUNDING and not gap.is_slight:
                blurred.append((gap.share, str(key[1])))
            elif excuse not in (_ROUNDING, _MOOT):
                doubts.append(f"undefined behaviour: {excuse}, and {key[1]} depends on it")
        for stage in (Stage.CALL, Stage.BACKWARD):  # some output must have been judged, and some gradient
            due = [key for key in self.reference.numbers if key[1].stage is stage]
            doubts += [left_out[due[0]]] if due and left_out.keys() >= {*due} else []
        share, place = max(blurred, default=(0.0, ""))
        blur = f"within rounding: up to {share:.2g} of a result's size, at {place}. A fault as small would not show"
        return found, [*[blur] * bool(blurred), *left_out.values()]

    def _excuses(self) -> Iterator[tuple[Key, str]]:
        in_haste = self.plan.script.in_haste
        for trial in range(2 * _PAIRS):
            if any(place.aspect != "raised" for _, place in self._unsure):
                yield from self._heard(Role.NUDGED, trial, _ROUNDING)
            smooth = (
                key for key in self._unsure if in_haste or (key[1].stage is Stage.CALL and key[1].aspect != "grad")
            )
            if trial == 1 and not all(self._is_within(key, _GROSS) for key in smooth):
                yield from self._explained(_MOOT, _GROSS)
                break
        for trial in range(2 * _PAIRS if self.seen.drew_other_numbers else 0):
            yield from self._heard(Role.REDRAWN, trial + 1, _RANDOM)
        for kind in self._witness(Role.SCRAMBLED, 0).undefined if self._unsure and not in_haste else ():
            for key in [key for key in self._unsure if key[1].aspect == "raised" and kind == OVERLAPPING_WRITE]:
                del self._unsure[key]
                yield key, kind
            for trial in _SCRAMBLES:
                yield from self._heard(Role.SCRAMBLED, trial, kind, kind)

    def _witness(self, role: Role, trial: int, kind: str = "") -> Record:
        return self.run(replace(self.plan, role=role, wanted=tuple(self._unsure), trial=trial, kind=kind, only=""))

    def _heard(self, role: Role, trial: int, excuse: str, kind: str = "") -> Iterator[tuple[Key, str]]:
        for key, gap in self._witness(role, trial, kind).gaps.items() if self._unsure else ():
            self._noise[key] = gap | self._noise.get(key, Gap())
        yield from self._explained(excuse, SPREAD_FACTOR)

    def _explained(self, excuse: str, factor: float) -> Iterator[tuple[Key, str]]:
        for key in [key for key in self._unsure if key[1].aspect != "raised" and self._is_within(key, factor)]:
            del self._unsure[key]
            yield key, excuse

    def _is_within(self, key: Key, factor: float) -> bool:
        gap, noise = self._unsure[key], self._noise.get(key, Gap())
        return noise.largest > 0 and gap.largest <= factor * noise.largest and gap.typical <= factor * noise.typical

    def _endings(self, doubts: list[str]) -> dict[Key, Difference]:
        """How the script's own code ended. Its assertions have tolerances of their own, and so prove nothing."""
        reference, seen = self.reference, self.seen
        if ours := reference.ending:
            doubts.append(f"the script raises in eager too: {ours.type} at {reference.ended_at}: {ours.message}")
        elif seen.ending and (seen.ending.type in ("AssertionError", "SystemExit") or not seen.steps):
            doubts.append(f"the script's own check fails, but no difference beyond rounding was seen: {seen.ended_at}")
        elif theirs := seen.ending:
            key = len(seen.steps) - 1, Place(len(seen.calls), Stage.CALLER, "", "raised")
            text, note = f"{theirs.type}: {theirs.message}", f"At {seen.ended_at}: {seen.ended_at.text}"
            return {
                key: self._ruled(
                    key, Difference(Kind.EXCEPTION, key[1], "no error", text, Severity.ERROR, theirs, note=note)
                )
            }
        elif missed := reference.steps[len(seen.steps) :]:
            doubts.append(f"the script goes another way than in eager: it never comes to {missed[0].line}")
        return {}
