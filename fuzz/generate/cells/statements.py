"""Writes one cell: an input, and a few statements that each call the operator on it in another way."""

from __future__ import annotations

import ast
import functools
import itertools
import math
import re
from collections.abc import Callable
from dataclasses import replace

import torch

from fuzz.generate import catalogue, eager, grid, inputs
from fuzz.generate.builder import Builder, Grade, Sketch, Theme
from fuzz.generate.cells.rows import EVERYDAY, rules
from fuzz.generate.choices import Choices
from fuzz.generate.eager import Rejected
from fuzz.generate.grid import Cell
from fuzz.generate.literals import Shape, Values, kind, listed
from fuzz.generate.operands import Need, dtype_name, suits
from fuzz.generate.profile import Profile
from fuzz.generate.rendering import statements
from fuzz.generate.rules import Operator, Production

_TRIES = 4
_SPELLINGS = 2  # and one more for an everyday operator, or else one for each of its forms
_LONG = (17, 19, 35)  # a vector and its tail, and room for every pair of two cycles of values
_ODD_OPERANDS = 0.3
_WIDER = {"float32": "float64", "int32": "int64", "bool": "int32", "complex64": "complex128"}  # for `out=`
# What a compiler folds into the operator that follows, or moves past it.
_FOLDED = "neg abs add mul div exp relu transpose to sum".split()
_PRODUCERS = (
    *(Operator(name, form, "fhi", grade=Grade.EXACT) for name, form in (("add", "{x} + 2"), ("mul", "{x} * -2"))),
    *(rule for rule in rules().values() if isinstance(rule, Operator) and rule.name in _FOLDED),
)
# Their results have a known range, by which an elementwise operator may be simplified.
_BOUNDED = tuple(
    rule for name in "tanh sigmoid clamp sign floor".split() if isinstance(rule := rules()[name], Operator)
)
_ELEMENTWISE = {rule.name for family in ("arithmetic", "pointwise", "activation") for rule in catalogue.RULES[family]}
Writer = Callable[[Builder], object]


def write(choices: Choices, profile: Profile, cell: Cell, names: set[str]) -> list[Sketch]:
    """A case for each statement, or none if eager does not take the cell. The names that they use join `names`."""
    if cell.mode == grid.BACKWARD and kind(cell.dtype) in "ib":
        return []
    for turn in range(_TRIES):
        small = turn > 1
        sizes = (3, 2, 4) if small else (2, 3, choices.pick(_LONG))
        b = Builder(choices, profile, Theme(cell.dtype, sizes, float(cell.mode == grid.BACKWARD), 0.0, False, True))
        b.reserved = names
        if sketches := _written(b, cell, small):
            names.update(b.namespace)
            return sketches
    return []


def _written(b: Builder, cell: Cell, small: bool) -> list[Sketch]:
    rule = rules()[cell.operator]
    operator = replace(rule if isinstance(rule, Operator) else Operator(rule.name), kinds=rule.kinds + kind(cell.dtype))
    first = functools.partial(_first_operand, cell, operator, small)
    if cell.mode != grid.IN_PLACE and not b.attempt(first):
        return []
    shared, most = b.sketch, max(len(_forms(operator)), _SPELLINGS + (cell.operator in EVERYDAY))
    if isinstance(rule, Production):
        most = 2 * _SPELLINGS
        writers: list[Writer] = [functools.partial(_produce, rule, cell.mode) for _ in range(2 * most)]
    elif cell.mode == grid.FUSED:
        producers = (*_PRODUCERS, *_BOUNDED * (cell.operator in _ELEMENTWISE), operator)
        writers = [functools.partial(_fuse, each, operator) for each in producers]
        most = len(writers)
    else:
        forms = itertools.cycle(b.choices.sample(_forms(operator), len(_forms(operator))))
        writers = [functools.partial(_call, cell.mode, next(forms)) for _ in range(2 * most - 1)]
    found: dict[str, Sketch] = {}
    for writer in writers:
        b.sketch = shared.copy()
        if len(found) < most and (cell.mode != grid.IN_PLACE or b.attempt(first)) and b.attempt(writer):
            found.setdefault(_spelling(b), b.sketch)
    return list(found.values())


def _forms(operator: Operator) -> list[Operator]:
    forms = operator.form.split(" || ") if isinstance(operator.form, str) else [operator.form]
    return [replace(operator, form=form) for form in forms]


def _spelling(b: Builder) -> str:
    """The statements, with what matters of each tensor in place of its name."""

    def described(word: re.Match[str]) -> str:
        if word[0] not in b.sketch.parameters:
            return "" if word[0] in b.sketch.facts else word[0]
        value = b.namespace[word[0]]
        return f"{value.dtype}{value.shape}" if isinstance(value, torch.Tensor) else repr(value)

    return re.sub(r"(?<![.\w])[a-z]\w*", described, statements(b.sketch.body))


def _first_operand(cell: Cell, operator: Operator, small: bool, b: Builder) -> None:
    values, shape = Values.__members__.get(operator.need.name, Values.MIXED), _shape(b, operator, cell.layout, small)
    is_matrix = operator.need in (Need.DEFINITE, Need.INVERTIBLE)
    if is_matrix and cell.layout != "contiguous":
        raise Rejected("a well conditioned matrix is made in one layout")
    layout = cell.layout if cell.layout in inputs.ODD_LAYOUTS else ""
    b.theme = replace(b.theme, oddity=0.0)
    x = inputs.fresh(
        b, (3, 3) if is_matrix else shape, cell.dtype, values, None, cell.mode == grid.IN_PLACE, "", layout
    )
    b.theme = replace(b.theme, oddity=_ODD_OPERANDS)
    if not (is_matrix or suits(b, x, operator.wanted)):
        raise Rejected("such an input does not meet the operator's need")
    if cell.layout in ("single", "empty") and cell.mode == grid.FORWARD:  # the mean of nothing is NaN
        b.sketch.facts[x] = replace(b.sketch.facts[x], special=True)


def _call(mode: str, operator: Operator, b: Builder) -> None:
    x = b.sketch.parameters[0]
    if mode in (grid.IN_PLACE, grid.OUT):
        _write_into(b, operator, x, mode)
    else:
        operator.apply(b, x)
    _differentiate(b, mode == grid.BACKWARD)


def _differentiate(b: Builder, is_needed: bool) -> None:
    results = [b[name] for name in b.sketch.unused]
    gradients = eager.gradients(results, [b[name] for name in b.sketch.facts if name in b.sketch.parameters])
    if (is_needed and not gradients) or not all(map(eager.finite, gradients)):
        raise Rejected("no gradient, or one that is not finite")


def _fuse(producer: Operator, operator: Operator, b: Builder) -> None:
    x = b.sketch.parameters[0]
    for each in (producer, operator):
        if not suits(b, x, each.wanted):
            raise Rejected("the operand does not meet the operator's need")
        x = each.apply(b, x)[0]


def _produce(rule: Production, mode: str, b: Builder) -> None:
    x = b.sketch.parameters[0]
    if mode != grid.IN_PLACE:  # a leaf cannot be written to
        x = b.let(f"{x}.clone()", Grade.GIVEN)
    b.theme = replace(b.theme, is_cell=False)  # so that it takes the cell's operand
    rule(b)
    if not re.match(rf"{x}\b", b.sketch.body[-1].text):
        raise Rejected("it wrote to another tensor")
    b.sketch.unused = [x]
    _differentiate(b, mode == grid.BACKWARD)


def _shape(b: Builder, operator: Operator, layout: str, small: bool) -> Shape:
    low, high = operator.ranks
    if layout == "scalar":
        return ()
    rank = min(max(low, b.pick((2, 2, 2, 3, 1 if layout != "transposed" else 2, 4)) + (layout == "single")), high)
    shape = [*(b.pick((2, 3)) for _ in range(rank - 1)), b.theme.sizes[-1]][:rank]
    if layout in ("single", "empty") and shape:
        for at in b.choices.sample(range(rank), min(rank, b.pick((1, 2, 2)))):
            shape[at] = int(layout == "single")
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
        dtype = b.pick((dtype_name(result), _WIDER.get(dtype_name(result), "float32")))
        target = inputs.fresh(b, tuple(result.shape), dtype, writable=True)
        text = f"{owner}.{name}({listed(given)}, out={target})"
    elif hasattr(torch.Tensor, f"{name}_"):
        target, text = x, f"{x}.{name}_({listed(given[1:])})"
    else:
        target, text = x, f"{owner}.{name}({listed(given)}, inplace=True)"
    b.write(text, target, operator.grade, elementwise=True)
    b.sketch.unused = [target]
