"""Writes cells of the table: one statement for each, with inputs of its own, and several to a program."""

from __future__ import annotations

import ast
import functools
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import torch

from fuzz.generate import catalogue, eager, grid, inputs
from fuzz.generate.builder import Builder, Grade, Sketch, Theme
from fuzz.generate.choices import Choices
from fuzz.generate.eager import Rejected
from fuzz.generate.families import stray
from fuzz.generate.grid import Cell, Part, Row
from fuzz.generate.literals import Shape, Values, kind, listed
from fuzz.generate.operands import Need, dtype_name, suits
from fuzz.generate.profile import CELLS, DTYPES, Profile
from fuzz.generate.rendering import render
from fuzz.generate.rules import Operator

TOGETHER = 8
_TRIES = 5
_COMMON = 0.4  # the weight, in the grammar, of an operator in everyday use
_LONG = (17, 19, 35)  # a vector and its tail, and room for every pair of two cycles of values
# An aimed run has too few programs to fill the table, so it leans to the sides on which most faults show.
_LIKELY, _ASKED = {"float32": 6, "float64": 2, "contiguous": 3, grid.FORWARD: 4, grid.BACKWARD: 5}, 20


@functools.cache
def _operators() -> dict[str, Operator]:
    rules = (rule for family, rules in catalogue.RULES.items() if family != "random" for rule in rules)
    return {rule.name: rule for rule in rules if isinstance(rule, Operator)}


def rows(profile: Profile) -> list[Row]:
    return list(_rows(catalogue.menu(replace(profile, families=(), dialect="compile")), profile.dtypes or DTYPES))


@functools.lru_cache(maxsize=4)
def _rows(sections: tuple[catalogue.Section, ...], dtypes: tuple[str, ...]) -> tuple[Row, ...]:
    found = []
    for section in sections:
        for rule, weight in zip(section.rules, section.weights, strict=True):
            if operator := _operators().get(rule.name):
                kinds = operator.kinds + stray.further_kinds(operator)
                taken = tuple(dtype for dtype in dtypes if kind(dtype) in kinds)
                is_view = section.family in ("view", "noop")  # the grammar's own rules write to those
                share = min(section.weight * weight / sum(section.weights), _COMMON)
                share = max(share, _COMMON * weight / rule.weight) if _is_core(rule.name) else share
                found += [Row(rule.name, share, taken, grid.MODES[: 2 if is_view else None])] * bool(taken)
    return tuple(found)


def _is_core(name: str) -> bool:
    """In ATen's core set, which is what most backends implement."""
    packet = getattr(torch.ops.aten, re.sub("_(options|dim|rounded|tensor|dtype)$", "", name), None)
    return any(torch.Tag.core in getattr(packet, each).tags for each in getattr(packet, "overloads", list)())


def at_random(choices: Choices, profile: Profile) -> Iterator[Cell]:
    table = rows(profile)
    asked = [row for row in table if row.operator in profile.wants("op")]
    sides = {*profile.wants("cell"), *profile.wants("dtype")}

    def side(options: Sequence[str]) -> str:
        if not profile.aimed:
            return choices.pick(options)
        return choices.weighted(options, [_LIKELY.get(name, 1) + _ASKED * (name in sides) for name in options])

    for _ in range(4 * TOGETHER if table else 0):
        row = choices.pick(asked or table)
        yield Cell(row.operator, side(row.dtypes), side(grid.LAYOUTS), side(row.modes))


def write(choices: Choices, profile: Profile) -> tuple[Sketch, list[str], tuple[Part, ...]]:
    """The program of the profile's cells, less those that eager does not take; its outputs; and its parts."""
    whole, outputs, parts, names = Sketch(), list[str](), list[Part](), set[str]()
    for cell in profile.cells or at_random(choices, profile):
        if len(parts) == TOGETHER and not profile.cells:
            break
        attempts = (_attempt(choices, profile, cell, names, small=turn > 1) for turn in range(_TRIES))
        if (b := next(filter(None, attempts), None)) is None:
            continue
        sketch = b.sketch
        own = list(dict.fromkeys(sketch.unused))
        subjects = {f"out[{len(outputs) + at}]" for at in range(len(own))}
        subjects |= {f"inputs[{len(whole.parameters) + at}]" for at in range(len(sketch.parameters))}
        parts.append(Part(cell, render(sketch, listed(own), {}), frozenset(subjects)))
        outputs += own
        names |= set(b.namespace)
        for field in ("setup", "body", "parameters", "literals"):
            getattr(whole, field).extend(getattr(sketch, field))
        whole.features |= {f"family:{CELLS}", f"op:{cell.operator}"}
    return whole, outputs, tuple(parts)


def _attempt(choices: Choices, profile: Profile, cell: Cell, taken: set[str], small: bool) -> Builder | None:
    sizes = (3, 2, 4) if small else (2, 3, choices.pick(_LONG))
    b = Builder(choices, profile, Theme(cell.dtype, sizes, float(cell.mode == grid.BACKWARD), 0.0, False, novelty=1.0))
    b.reserved = set(taken)
    return b if b.attempt(functools.partial(_write, cell, small)) else None


def _write(cell: Cell, small: bool, b: Builder) -> None:
    operator = _operators()[cell.operator]
    operator = replace(operator, kinds=operator.kinds + kind(cell.dtype))
    if cell.mode == grid.BACKWARD and kind(cell.dtype) in "ib":
        raise Rejected("only inexact numbers have gradients")
    values, shape = Values.__members__.get(operator.need.name, Values.MIXED), _shape(b, operator, cell.layout, small)
    is_matrix = operator.need in (Need.DEFINITE, Need.INVERTIBLE)
    if is_matrix and cell.layout != "contiguous":
        raise Rejected("a well conditioned matrix is made in one layout")
    layout = cell.layout if cell.layout in inputs.ODD_LAYOUTS else ""
    x = inputs.fresh(
        b, (3, 3) if is_matrix else shape, cell.dtype, values, None, cell.mode == grid.IN_PLACE, "", layout
    )
    if not (is_matrix or suits(b, x, operator.wanted)):
        raise Rejected("such an input does not meet the operator's need")
    if cell.layout in ("single", "empty") and cell.mode == grid.FORWARD:  # the mean of nothing is NaN
        b.sketch.facts[x] = replace(b.sketch.facts[x], special=True)
    if cell.mode in (grid.IN_PLACE, grid.OUT):
        _write_into(b, operator, x, cell.mode)
    else:
        operator.apply(b, x)
    results = [b[name] for name in b.sketch.unused]
    gradients = eager.gradients(results, [b[name] for name in b.sketch.facts if name in b.sketch.parameters])
    if (cell.mode == grid.BACKWARD and not gradients) or not all(map(eager.finite, gradients)):
        raise Rejected("no gradient, or one that is not finite")


def _shape(b: Builder, operator: Operator, layout: str, small: bool) -> Shape:
    low, high = operator.ranks
    if layout == "scalar":
        return ()
    rank = min(max(low, b.pick((2, 2, 2, 3, 1 if layout != "transposed" else 2, 4))), high)
    shape = [*(b.pick((2, 3)) for _ in range(rank - 1)), b.theme.sizes[-1]][:rank]
    if layout in ("single", "empty") and shape:
        for _ in range(b.pick((1, 2, 2))):
            shape[b.choices.below(rank)] = int(layout == "single")
    elif layout == "large" and shape:
        shape[-1] = b.pick((67, 131, 259))
        shape[0] *= max(1, b.pick((1100, 4200)) // math.prod(shape))
    elif rank > 1 and small and b.choices.chance(0.5):
        shape[-2] = shape[-1]
    if not shape:
        raise Rejected("it takes only scalars")
    if rank > 1 and b.choices.chance(0.35):  # tall, where the others are wide
        shape[-2:] = shape[-1], shape[-2]
    return tuple(shape)


def _write_into(b: Builder, operator: Operator, x: str, mode: str) -> None:
    expression = operator.spell(b, x)
    result, call = b.evaluate(expression), ast.parse(expression, mode="eval").body
    if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute) and isinstance(result, torch.Tensor)):
        raise Rejected("not one call with one result")
    if operator.grade is not Grade.GIVEN:
        b.forbid_overflow(f"_ = {expression}", "_", result.dtype)
    owner, name = ast.unparse(call.func.value), call.func.attr
    given = [ast.unparse(argument) for argument in (*call.args, *call.keywords)]
    if owner == x:
        owner, given = "torch", [x, *given]
    if not owner.startswith("torch") or given[:1] != [x]:
        raise Rejected("not a call on the first operand")
    if mode == grid.OUT:
        target = inputs.fresh(b, tuple(result.shape), dtype_name(result), writable=True)
        text = f"{owner}.{name}({listed(given)}, out={target})"
    elif hasattr(torch.Tensor, f"{name}_"):
        target, text = x, f"{x}.{name}_({listed(given[1:])})"
    else:
        target, text = x, f"{owner}.{name}({listed(given)}, inplace=True)"
    b.write(text, target, operator.grade, elementwise=True)
    b.sketch.unused = [target]
