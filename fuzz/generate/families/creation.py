"""Constant tensors made inside the program, which compilers fold."""

from __future__ import annotations

from fuzz.generate.arguments import Arguments
from fuzz.generate.builder import Builder, Grade
from fuzz.generate.families import cast, reduction
from fuzz.generate.operands import Need, obtain, suits
from fuzz.generate.rules import Operator, Production, Rule, each, sharing


def _filled(a: Arguments) -> str:
    return f"torch.{{op}}({a.sizes}, dtype={a.pick(f'torch.{a.dtype}', a.dtype_of('fib'))}{a.device})"


OPERATORS = [
    *sharing(
        [
            *each("zeros_like ones_like", "torch.{op}({x})", weight=2),
            Operator("full_like", "torch.full_like({x}, {c})"),
            *each("zeros ones", _filled, weight=2),
            Operator("full", "torch.full({sizes}, {c}, dtype=torch.{dtype}{device})"),
            *each("new_zeros new_ones", "{x}.{op}({sizes})"),
            Operator("new_full", "{x}.new_full({sizes}, {c})"),
            Operator("arange", "torch.arange({n}, dtype=torch.{dtype}{device})", limit=100),
            Operator("eye", "torch.eye({n}, dtype=torch.{dtype}{device})", limit=64),
            Operator("tensor", "torch.tensor([{c}, {c}], dtype=torch.{dtype}{device})", script=False),
            Operator("scalar_tensor", "torch.scalar_tensor({c}, dtype=torch.{dtype}{device})"),
        ],
        kinds="fhib",
        grade=Grade.EXACT,
    ),
    *each("linspace logspace", "torch.{op}(-1, 1, {n}{device})", weight=0.5),
    *each("hann_window hamming_window bartlett_window blackman_window", "torch.{op}({n}{device})", weight=0.1),
]


def folded(b: Builder) -> None:
    """A constant and an operator on it, which a compiler works out by rules of its own."""
    maker = b.choices.weighted(
        OPERATORS, [operator.weight * (operator.script or not b.scripted) for operator in OPERATORS]
    )
    (constant,) = maker.apply(b, obtain(b, maker.wanted))
    operator = b.pick([rule for rule in b.pick((reduction.RULES, cast.RULES)) if suits(b, constant, rule.wanted)])
    b.sketch.delicate |= operator.need is not Need.NOTHING
    operator.apply(b, constant)


RULES: list[Rule] = [*OPERATORS, Production("folded_constant", folded, 8, script=True, kinds="fhib")]
