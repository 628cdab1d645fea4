"""Follows up a checked program: the further inputs that it suspects, and the cells of it that did not agree."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from fuzz.campaign.recipes import Made
from fuzz.cases.checker import Checker
from fuzz.generate import grid
from fuzz.generate.grid import Cell, Mark, Part
from harness.further import Further, Swept
from harness.targets import lookup
from harness.verdict import Kind, Result, Verdict

_COMPILES = 2  # of suspected inputs, for one program or cell
_REFUSALS = (Kind.EXCEPTION, Kind.CRASH, Kind.HANG)


@dataclass
class Followed:
    diverging: list[tuple[str, Result]] = field(default_factory=list)
    marks: dict[Cell, str] = field(default_factory=dict)
    operators: dict[str, str] = field(default_factory=dict)  # of the cell that a diverging case comes from


def follow(checker: Checker, made: Made, swept: Swept) -> Followed:
    followed = Followed()
    if not made.parts:
        _judge(checker, made.source, made.further, swept, followed)
        return followed
    doubted = [part for part in made.parts if _is_doubted(part, swept)]
    alone = checker.sweep_all([(part.source, made.further) for part in doubted], swept.result.target)
    own = dict(zip(doubted, alone, strict=True))
    for part in made.parts:
        earlier = followed.marks.get(part.cell, "")
        if Mark.WRONG not in earlier:  # its other statements would most likely show the same bug
            marks = _judge(checker, part.source, made.further, own.get(part) or _share(part, swept), followed)
            followed.marks[part.cell] = grid.worst(earlier, "".join(marks.get(k, Mark.NOT_TRIED) for k in grid.VALUES))
            followed.operators = {source: part.cell.operator for source, _ in followed.diverging} | followed.operators
    if swept.result.unaccepted and not any(each.result.unaccepted for each in alone):  # it takes several together
        followed.diverging.append((made.source, swept.result))
    return followed


def _is_doubted(part: Part, swept: Swept) -> bool:
    """An error names no output, and leaves every cell of the program unchecked."""
    result = swept.result
    named = [*(f"{d.place.subject} {d.place.other}" for d in result.unaccepted), *result.left_out]
    is_spoilt = any("[" not in text for text in named) or any("" in subjects for subjects in swept.suspects.values())
    if is_spoilt or result.eager_raised or (result.verdict in (Verdict.INCONCLUSIVE, Verdict.INVALID) and not named):
        return True
    return any(subject in text for subject in part.subjects for text in named)


def _share(part: Part, swept: Swept) -> Swept:
    """What the whole program's check says of a cell that it casts no doubt on."""
    suspects = {
        number: tuple(subject for subject in subjects if subject.removesuffix(".grad") in part.subjects)
        for number, subjects in swept.suspects.items()
    }
    return Swept(replace(swept.result, verdict=Verdict.AGREE, differences=()), suspects)


def _judge(checker: Checker, source: str, further: Sequence[Further], swept: Swept, into: Followed) -> dict[str, Mark]:
    """The mark for each kind of value, up to the first that diverges."""
    marks = {grid.ORDINARY: _mark(swept.result)}
    if swept.result.unaccepted:
        into.diverging.append((source, swept.result))
        return marks
    suspected = [further[number] for number, subjects in swept.suspects.items() if subjects]
    ran = {further[number].kind for number in swept.suspects if further[number].changes(source)}
    marks = dict.fromkeys(ran, Mark.PASSES) | marks | {inputs.kind: Mark.NOT_TRIED for inputs in suspected}
    tried: list[str] = []
    for inputs in sorted(suspected, key=lambda inputs: grid.VALUES.index(inputs.kind)):
        cases = inputs.cases(source, bool(lookup(swept.result.target).steps))
        if inputs.kind in tried or len(tried) == _COMPILES or not checker.is_specified(cases[0]):
            continue
        tried.append(inputs.kind)
        for case in cases:
            result = checker.check(case, swept.result.target)
            marks[inputs.kind] = _mark(result)
            if result.unaccepted:
                into.diverging.append((case, result))
                return marks
    return marks


def _mark(result: Result) -> Mark:
    if result.unaccepted:
        return Mark.REFUSED if all(d.kind in _REFUSALS for d in result.unaccepted) else Mark.WRONG
    return Mark.PASSES if result.verdict in (Verdict.AGREE, Verdict.ACCEPTED) else Mark.NOT_TRIED
