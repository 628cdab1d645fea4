"""Finds the earliest short run of a captured graph's statements that goes wrong by itself."""

from __future__ import annotations

import ast
import functools
import itertools
import textwrap
from collections.abc import Callable, Sequence
from typing import Any

from fuzz.cases import syntax
from harness.scripts.plan import Graphs, Statement

_FIRST, _GROWTH = 16, 3  # a compile costs by the operator, and the first layer mostly has the fault


def inputs_of(window: Sequence[Statement]) -> list[str]:
    bound = {name for statement in window for name in statement.binds}
    return list(dict.fromkeys(name for statement in window for name in statement.reads if name not in bound))


def as_case(graphs: Graphs, window: Sequence[Statement], made: Sequence[str], settings: dict[str, Any]) -> str:
    """`made` has an expression for each input. What the rest of the graph would read is returned."""
    inputs, inside = inputs_of(window), set(map(id, window))
    read_here = {name for statement in window for name in statement.reads}
    read_elsewhere = {name for each in graphs.statements if id(each) not in inside for name in each.reads}
    bound = [name for statement in window for name in statement.binds]
    returned = [n for n in bound if n not in read_here or n in read_elsewhere or graphs.values[n].leaves]
    # What the graph computed and then wrote to was no input of it.
    computed = {name for statement in graphs.statements for name in statement.binds}
    copied = [name for name in inputs if graphs.values[name].is_written and name in computed]
    parameters = ", ".join(f"{name}_in" if name in copied else name for name in inputs)
    body = [f"{name} = {name}_in.clone()" for name in copied]
    for contexts, statements in itertools.groupby(window, key=lambda statement: statement.contexts):
        text = "\n".join(statement.text for statement in statements)
        body.append(f"with {', '.join(contexts)}:\n{textwrap.indent(text, '    ')}" if contexts else text)
    body.append(f"return {', '.join(returned or inputs)}")
    making = []
    for name, text in zip(inputs, made, strict=True):
        is_written = graphs.values[name].is_written and name not in copied
        making.append(
            f"{name} = {text}" + (".requires_grad_()" + ".clone()" * is_written) * graphs.values[name].requires_grad
        )
    making.append(f"return ({''.join(f'{name}, ' for name in inputs)})")
    program, maker = (textwrap.indent("\n".join(lines), "    ") for lines in (body, making))
    head = "import torch\n" + "import torch.nn.functional as F\n" * ("F." in program)
    head += f"SETTINGS = {settings!r}\n" * bool(settings)
    return syntax.render(ast.parse(f"{head}def program({parameters}):\n{program}\ndef make_inputs():\n{maker}"))


def first_wrong(
    statements: Sequence[Statement], fails: Callable[[Sequence[Statement]], bool], from_the_end: bool
) -> Sequence[Statement]:
    """Cuts between submodules while it can, and then between statements. A backward starts `from_the_end`.

    Where one fault needs statements on both sides of a cut, a later one that lies within a side is found in its place.
    """
    order = -1 if from_the_end else 1
    ordered = statements[::order]

    @functools.cache
    def shows(start: int, end: int) -> bool:
        return fails(ordered[start:end][::order])

    def cut(low: int, high: int) -> int:
        """The boundary between the outermost modules, and of those the nearest to the middle."""
        return min(range(low, high + 1), key=lambda at: (_shared(*ordered[at - 1 : at + 1]), abs(2 * at - low - high)))

    start, end, size = 0, 0, _FIRST
    while not (end and shows(0, end)):
        if end == len(ordered):
            return ()
        start, end = end, cut(size // 2 + 1, size * 3 // 2) if size * 2 <= len(ordered) else len(ordered)
        size *= _GROWTH
    start = start if start and shows(start, end) else 0
    while end - start > 1:
        quarter = max(1, (end - start) // 4)
        middle = cut(start + quarter, end - quarter)
        if shows(start, middle):
            end = middle
        elif shows(middle, end):
            start = middle
        else:  # it needs something of both halves
            end = _nearest(middle, end, functools.partial(shows, start))
            start = _nearest(middle, start, functools.partial(shows, end=end))
            break
    return ordered[start:end][::order]


def _shared(a: Statement, b: Statement) -> int:
    ours, theirs = (statement.module.split(".") if statement.module else [] for statement in (a, b))
    return len(list(itertools.takewhile(lambda pair: pair[0] == pair[1], zip(ours, theirs, strict=False))))


def _nearest(passing: int, failing: int, shows: Callable[[int], bool]) -> int:
    """The bound nearest to the passing one at which it still fails. It is mostly near, so the steps start small."""
    direction, step = 1 if failing > passing else -1, 1
    while (width := abs(failing - passing)) > 1:
        at = passing + direction * min(step, width // 2)
        passing, failing = (passing, at) if shows(at) else (at, failing)
        step *= 2
    return failing
