"""Comparisons, tests and logic. Their results jump, so they take exact values only."""

from __future__ import annotations

from fuzz.generate.builder import Grade
from fuzz.generate.operands import Need
from fuzz.generate.rules import NUMBER, Operator, each, sharing

RULES = sharing(
    [
        *each("eq ne lt le gt ge", "{x}.{op}({operand})", kinds="fhib", special=True, weight=2),
        *each("logical_and logical_or logical_xor", "{x}.{op}({y})", kinds="fhib"),
        Operator("logical_not", kinds="fhib"),
        *each("isnan isinf isfinite isposinf isneginf isreal", special=True, weight=0.4),
        Operator("isclose", "torch.isclose({x}, {same})", "f"),
        Operator("isin", "torch.isin({x}, {same})", "fi", limit=64),
        Operator(
            "where",
            "torch.where({x} > {c}, {x}, {y}) || torch.where({condition}, {x}, {y})",
            NUMBER,
            special=True,
            weight=14,
        ),
    ],
    need=Need.EXACT,
    grade=Grade.EXACT,
)
RULES.append(Operator("signbit", kinds=NUMBER, need=Need.GIVEN, grade=Grade.EXACT, weight=0.4))
