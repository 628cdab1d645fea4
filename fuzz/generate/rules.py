"""The two sorts of rule: an `Operator` declares one expression, and a `Production` writes statements itself."""

from __future__ import annotations

import functools
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import torch

from fuzz.generate import eager
from fuzz.generate.arguments import Arguments
from fuzz.generate.builder import MAX_ELEMENTS, Builder, Grade
from fuzz.generate.eager import Rejected
from fuzz.generate.operands import Need, Wanted, obtain

Form = str | Callable[[Arguments], str]

REAL = "fh"
NUMBER = "fhi"
INEXACT = "fhc"
ALL = "fhibc"


@dataclass(frozen=True)
class Operator:
    """An expression without effects. In a form, `{op}` is the name, `F.` is `torch.nn.functional.`, and ` || `
    separates alternatives; see `Arguments` for the other slots."""

    name: str
    form: Form = "{x}.{op}()"
    kinds: str = REAL  # of the first operand
    ranks: tuple[int, int] = (0, 5)
    need: Need = Need.NOTHING
    grade: Grade = Grade.ROUNDED  # of the result, at best
    limit: int = MAX_ELEMENTS  # on the elements of the first operand
    special: bool = False  # whether its result is specified for NaN and infinity
    weight: float = 1
    script: bool = True

    @functools.cached_property
    def wanted(self) -> Wanted:
        return Wanted(self.kinds, self.ranks, self.need, self.limit, self.special)

    def spell(self, b: Builder, x: str) -> str:
        """The expression for this first operand."""
        arguments = Arguments(b, x, self.wanted)
        if isinstance(self.form, str):
            text = b.pick(self.form.split(" || ")).replace("{op}", self.name).format_map(arguments)
        else:
            text = self.form(arguments).replace("{op}", self.name)
        return text.replace("F.", "torch.nn.functional.")

    def apply(self, b: Builder, x: str) -> list[str]:
        """Add the statement for this first operand, and give the names of its results."""
        expression = self.spell(b, x)
        value = b.evaluate(expression)
        results = eager.tensors(value)
        if not results:
            raise Rejected("no result")
        if self.grade is not Grade.GIVEN:
            b.forbid_overflow(f"_ = {expression}", "_", results[0].dtype)
        if isinstance(value, torch.Tensor):
            return [b.let(expression, self.grade)]
        if len(results) > 4:
            return [b.let(f"{expression}[{b.choices.below(len(results))}]", self.grade)]
        b.note("several-outputs")
        return b.unpack(expression, [b.name() for _ in results], self.grade)

    def __call__(self, b: Builder) -> None:
        self.apply(b, obtain(b, self.wanted))


@dataclass(frozen=True)
class Production:
    name: str
    build: Callable[[Builder], object]
    weight: float = 1
    script: bool = False
    kinds: str = ALL  # the profile must allow a dtype of one of these kinds

    def __call__(self, b: Builder) -> None:
        self.build(b)


Rule = Operator | Production


def each(names: str, form: Form = "{x}.{op}()", **traits: Any) -> list[Operator]:
    """Operators that differ only in their names."""
    return [Operator(name, form, **traits) for name in names.split()]


def sharing(operators: list[Operator], **traits: Any) -> list[Operator]:
    """The operators, with these traits set on all of them."""
    return [replace(operator, **traits) for operator in operators]
