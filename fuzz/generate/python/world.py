"""Writes a caller that changes, between calls, one thing at a time of what the program has read."""

from __future__ import annotations

import contextlib
import inspect
import re
import types
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import torch

from fuzz.cases.trial import NAME
from fuzz.generate.eager import Rejected
from fuzz.generate.literals import listed, tupled
from fuzz.generate.python import library, phrasebook, rehearsal, sorts
from fuzz.generate.python.sketch import function, indented
from fuzz.generate.python.writer import Writer
from harness.observe.contents import Part, walk

_TRIES = 3  # for each change that is wanted
_MOST_CALLS = 6


@dataclass(frozen=True)
class Change:
    do: str  # or the first line of a `with`
    undo: str = ""


def write_drive(writer: Writer, wanted: int) -> str:
    """With up to `wanted` changes, each of which makes the program answer otherwise."""
    if not wanted:
        return ""
    choices, changes, places = writer.choices, list[Change](), _places(writer)
    renew = _changed_arguments(writer) * choices.chance(0.85)
    general = choices.pick((0, 0, 1, wanted // 3))
    for attempt in range(min(_TRIES * wanted, general + 2 * len(places) + 3 * len(writer.sketch.changes))):
        with writer.attempt():
            form = choices.pick(phrasebook.read("changes")["caller"])
            change = _change(writer, form, "") if attempt < general else _draw(writer, places)
            first, changed, again = map(rehearsal.fingerprint, _rehearsed(writer, _drive(writer, [change], renew)))
            if changed == first or (again != first and writer.theme.keep_world):
                raise Rejected("the program does not notice, or there is no way back")
            changes.append(change)
        if len(changes) == wanted:
            break
    return _drive(writer, changes, renew) if changes else ""


def _drive(writer: Writer, changes: list[Change], renew: list[str]) -> str:
    """Each change is undone before the next, so that only its own guard stands between a call and the first graph."""
    names = [name for name, _ in writer.sketch.arguments]
    fresh = [f"{name} = {value}" for name, value in writer.sketch.arguments if name in renew]
    lines, outs = [f"{tupled(names)} = inputs"], list[str]()

    def call() -> str:
        outs.append(f"out{len(outs) + 1}")
        return f"{outs[-1]} = run({listed(names)})"

    lines.append(call())
    for position, change in enumerate(changes):
        lines += [*fresh, change.do, indented(call()) if change.do.endswith(":") else call(), change.undo]
        is_last = position == len(changes) - 1
        if is_last or (position == 0 and len(changes) + 3 <= _MOST_CALLS):
            lines += [*fresh, call()]
    text = "\n".join(filter(None, [*lines, f"return {listed(outs)}"]))
    assigned = re.findall(r"^(?:del )?(\w+)(?: \S?= |$)", text, re.MULTILINE)
    shared = [name for name in dict.fromkeys(assigned) if name not in names and not name.startswith(("out", "old"))]
    return function("drive", ["run", "inputs"], f"global {listed(shared)}\n" * bool(shared) + text)


def _rehearsed(writer: Writer, drive: str) -> Any:
    with rehearsal.loaded([*writer.sketch.chunks(), drive]) as case:
        return case["drive"](case["program"], case["make_inputs"]())


def _changed_arguments(writer: Writer) -> list[str]:
    with rehearsal.loaded(writer.sketch.chunks()) as case:
        inputs = case["make_inputs"]()
        before = list(map(rehearsal.fingerprint, inputs))
        case["program"](*inputs)
        named = zip(dict(writer.sketch.arguments), before, inputs, strict=True)
        return [name for name, old, value in named if old != rehearsal.fingerprint(value)]


def _places(writer: Writer) -> list[list[Part]]:
    """For each global and argument, all that a caller can reach through it."""
    with rehearsal.loaded(writer.sketch.chunks()) as case:
        roots = rehearsal.world(case) | dict(zip(dict(writer.sketch.arguments), case["make_inputs"](), strict=True))
    del roots["make_inputs"], roots["x"]
    roots.pop("build", None)
    found = []
    for name, root in roots.items():
        parts = list(_changeable(walk(name, root)))
        parts = [part for part in parts if part.name != "program" or isinstance(root, torch.nn.Module)]
        found += [parts] * bool(parts) * (1 if name in phrasebook.read("definitions") else 3)
    return found


def _changeable(parts: Iterable[Part]) -> Iterator[Part]:
    """Nothing inside a library's own functions and operators, since those outlive the case."""
    shut: tuple[str, ...] = ()
    for part in parts:
        if not (part.private or "(" in part.name or part.name.startswith(shut) or inspect.isdatadescriptor(part.value)):
            yield part
        if callable(part.value) and not (_is_own(part.value) or isinstance(part.value, torch.nn.Module | partial)):
            shut += (f"{part.name}.",)


def _is_own(value: Any) -> bool:
    return getattr(value, "__module__", None) == NAME


def _draw(writer: Writer, places: list[list[Part]]) -> Change:
    choices, book = writer.choices, phrasebook.read("changes")
    if writer.sketch.changes and choices.chance(
        len(writer.sketch.changes) / (len(writer.sketch.changes) + len(places) / 2)
    ):
        return _change(writer, choices.pick(writer.sketch.changes), "")
    if not places:
        raise Rejected("nothing to change")
    parts = choices.pick(places)
    read = [part for part in parts if part.name in writer.sketch.variables]
    part = choices.pick(read if read and choices.chance(0.5) else parts)
    forms = [form for sort, each in book.items() if sort != "caller" and _is(sort, part.value) for form in each]
    kinds = [sort for sort in phrasebook.read("values") if sort != "any" and sorts.fits(sort, part.value)]
    forms += [f"$it = ${sort}" for sort in kinds[:1]] * 3 or ["$it = $item"]
    others = [other.name for group in places for other in group[:3] if type(other.value) is type(part.value)]
    if len(set(others)) > 1 and not isinstance(part.value, int | float | str | type):
        forms += [f"$it = {choices.pick([name for name in others if name != part.name])}"] * 3
    sort = type(part.value).__name__
    if sort in library.RECEIVERS and hasattr(part.value, "clear") and choices.chance(0.5):
        with contextlib.suppress(Rejected):
            forms = [choices.pick(library.mutators(sort)).phrase(choices, "$it").removeprefix("$a = ") + " => restore"]
    return _change(writer, choices.pick(forms), part.name)


def _is(sort: str, value: Any) -> bool:
    kinds = {"function": types.FunctionType, "class": type}
    return isinstance(value, kinds[sort]) and _is_own(value) if sort in kinds else sorts.fits(sort, value)


def _change(writer: Writer, form: str, it: str) -> Change:
    old = writer.name("old")
    text = writer.filled(phrasebook.about(phrasebook.decide(form, writer.choices), it))
    do, _, undo = (part.strip().replace("; ", "\n") for part in text.partition(" => "))
    if undo == "restore":
        return Change(f"{old} = copy.copy({it})\n{do}", f"{it} = {old}")
    if not undo and (assigned := re.match(r"del (.*)|([^=:]*?) = ", do)):
        target = assigned[1] or assigned[2]
        return Change(f"{old} = {target}\n{do}", f"{target} = {old}")
    return Change(do, undo)
