"""Elementwise arithmetic and bit operations. Most of it is exact on the grammar's inputs."""

from __future__ import annotations

from fuzz.generate.builder import Grade
from fuzz.generate.operands import Need
from fuzz.generate.rules import ALL, NUMBER, Operator, each, sharing

_EXACT = [
    Operator("add", "{x} + {operand} || {x}.add({operand}) || {x}.add({y}, alpha=2) || {c} + {x}", ALL, weight=12),
    Operator("sub", "{x} - {operand} || {x}.sub({operand}) || {x}.sub({y}, alpha=2)", "fhic", weight=5),
    Operator("mul", "{x} * {operand} || {x} * {y} || {x}.mul({operand}) || {x} * {x}", ALL, weight=16),
    Operator("rsub", "{c} - {x} || torch.rsub({x}, {y})", "fhic"),
    Operator("neg", "-{x} || {x}.neg()", "fhic", weight=3),
    Operator("square", kinds="fhic", weight=2),
    Operator("abs", kinds=NUMBER, need=Need.STEADY, weight=4),
    Operator("addcmul", "{x}.addcmul({y}, {z}) || {x}.addcmul({y}, {z}, value=2)", "fhic"),
    *each("maximum minimum", "torch.{op}({x}, {y})", kinds=NUMBER, need=Need.STEADY, weight=2),
    *each("fmax fmin", "torch.{op}({x}, {y})", kinds=NUMBER, need=Need.STEADY, weight=0.6),
    Operator(
        "clamp", "{x}.clamp(0, 2) || {x}.clamp(min={c}) || {x}.clamp(max={y})", NUMBER, need=Need.STEADY, weight=4
    ),
    *each("clamp_min clamp_max", "{x}.{op}({c})", kinds=NUMBER, need=Need.STEADY, weight=0.5),
    Operator("nan_to_num", "{x}.nan_to_num(0.5, 4.0, -4.0)"),
]

RULES = [
    *sharing(_EXACT, grade=Grade.EXACT, special=True),
    Operator("div", "{x} / {divisor} || {x}.div({divisor}) || {x}.div({denominator})", "fhic", special=True, weight=5),
    Operator("pow", "{x} ** 2 || {x}.pow(3) || {x}.pow(2) || {x}.pow(1) || {x}.pow(0)", "fhi", weight=2),
    Operator("addcdiv", "{x}.addcdiv({y}, {denominator}, value=0.5)"),
    Operator("lerp", "{x}.lerp({same}, 0.25) || {x}.lerp({same}, {z})"),
    *sharing(
        [
            *each("remainder fmod floor_divide", "{x}.{op}({divisor}) || {x}.{op}({denominator})", kinds="fi"),
            Operator(
                "div_rounded",
                '{x}.div({divisor}, rounding_mode="floor") || {x}.div({divisor}, rounding_mode="trunc")',
                "fi",
            ),
            *each("floor ceil round trunc frac sign sgn"),
            *each("bitwise_and bitwise_or bitwise_xor", "{x}.{op}({operand})", kinds="ib"),
            Operator("bitwise_not", "~{x} || {x}.bitwise_not()", "ib"),
            Operator("bitwise_right_shift", "{x} >> 1 || {x}.bitwise_right_shift(2)", "i"),
            Operator("gcd", "{x}.gcd({same})", "i"),
            Operator("heaviside", "{x}.heaviside({same})"),
        ],
        need=Need.EXACT,
        grade=Grade.EXACT,
        weight=0.4,
    ),
    # A positive input is below 32, so two more bits fit in every integer type.
    Operator("bitwise_left_shift", lambda a: f"{a.positive} << {a.pick(1, 2)}", "i", grade=Grade.EXACT, weight=0.4),
    Operator("lcm", "{x}.lcm({x})", "i", need=Need.GIVEN, grade=Grade.EXACT, weight=0.2),
]
