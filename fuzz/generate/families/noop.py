"""Operators that change no value. They give a copy, a view or the operand itself, which compilers mix up."""

from __future__ import annotations

from fuzz.generate.builder import Builder, Grade
from fuzz.generate.operands import Wanted, obtain
from fuzz.generate.rules import ALL, NUMBER, Operator, Production, Rule, each, sharing

OPERATORS = [
    *sharing(
        [
            Operator("clone", weight=4),
            Operator("detach", weight=4),
            Operator("contiguous", weight=3),
            Operator("view_as", "{x}.view_as({x})"),
            Operator(
                "same_shape", "{x}.view({sizes}) || {x}.reshape({sizes}) || {x}.expand({sizes}) || {x}[:]", weight=2
            ),
            Operator("same_dtype", "{x}.to({x}.dtype) || {x}.to({x}.dtype, copy=True)"),
            Operator("single_cat", "torch.cat([{x}])", ranks=(1, 5)),
            Operator("channels_last", "{x}.contiguous(memory_format=torch.channels_last)", ranks=(4, 4)),
            *each("resolve_conj resolve_neg", weight=0.2),
        ],
        kinds=ALL,
        grade=Grade.GIVEN,
        special=True,
    ),
    Operator("times_one", "{x} * 1 || 1 * {x}", "fhic", grade=Grade.GIVEN, special=True, weight=3),
    Operator("plus_zero", "{x} + 0 || 0 + {x} || {x} - 0", "fhic", grade=Grade.EXACT, special=True, weight=2),
    Operator("times_zero", "{x} * 0 || {x} - {x}", NUMBER, grade=Grade.EXACT, special=True),
    Operator("over_one", "{x} / 1", grade=Grade.GIVEN, special=True),
    Operator("positive", "torch.positive({x})", NUMBER, grade=Grade.GIVEN, special=True, weight=0.3),
    Operator("empty_pad", "F.pad({x}, [0, 0])", ranks=(1, 5), grade=Grade.GIVEN, weight=0.5),
    Operator("dropout_off", "F.dropout({x}, 0.5, training=False) || F.dropout({x}, 0.0)", grade=Grade.GIVEN, weight=2),
]


def data(b: Builder) -> None:
    # A write through `.data` hides from the version counter, so a gradient would depend on what autograd saved.
    b.protect(b.let(f"{obtain(b, Wanted(special=True))}.data", Grade.GIVEN))


RULES: list[Rule] = [*OPERATORS, Production("data", data)]
