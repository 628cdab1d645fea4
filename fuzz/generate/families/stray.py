"""Operators on operands outside their declarations, wherever eager takes them. Few of PyTorch's tests go there."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from fuzz.generate import inputs
from fuzz.generate.builder import Builder
from fuzz.generate.eager import Rejected
from fuzz.generate.families import activation, arithmetic, indexing, loss, nn, options, ordering, pointwise, reduction
from fuzz.generate.literals import Values
from fuzz.generate.operands import Need, obtain
from fuzz.generate.rules import Operator, Production

_ELEMENTWISE = (pointwise.RULES, activation.RULES, arithmetic.RULES)
_FAMILIES = (*_ELEMENTWISE, reduction.RULES, ordering.RULES, indexing.RULES, nn.RULES, loss.RULES, options.RULES)
_PLAIN_NEEDS = (Need.NOTHING, Need.STEADY, Need.EXACT)


def _any_of(b: Builder, families: Sequence[Sequence[Operator]]) -> Operator:
    operator = b.pick([operator for operator in b.pick(families) if "f" in operator.kinds])
    b.sketch.delicate = True
    return operator


def further_kinds(operator: Operator) -> str:
    """Booleans cannot be distinct, and complex numbers would bring branch cuts."""
    if operator.need is Need.UNIT or "f" not in operator.kinds or not any(operator in rules for rules in _FAMILIES):
        return ""
    return "".join(k for k in "hiib" if k not in operator.kinds and (k != "b" or operator.need in _PLAIN_NEEDS))


def other_dtype(b: Builder) -> None:
    operator = _any_of(b, _FAMILIES)
    replace(operator, kinds=b.pick(further_kinds(operator)))(b)


def degenerate_shape(b: Builder) -> None:
    """One element or none, at any rank that the operator takes."""
    operator = _any_of(b, _FAMILIES)
    low, high = operator.ranks
    rank = b.choices.between(low, max(low, min(high, 3)))
    shape = [b.pick((1, 1, 1, 2, 0)) for _ in range(rank)]
    if b.profile.sizes and not set(shape) <= set(b.profile.sizes):
        raise Rejected("the profile allows no such size")
    operator.apply(b, obtain(b, replace(operator.wanted, shape=tuple(shape))))


def non_finite(b: Builder) -> None:
    """NaN, infinities and zeros in an elementwise operator, where no order of evaluation can matter."""
    operator = _any_of(b, _ELEMENTWISE)
    if operator.special or operator.need not in _PLAIN_NEEDS:
        raise Rejected("its own rule covers that, or it needs certain values")
    shape = inputs.choose_shape(b, operator.ranks, operator.limit)
    operator.apply(b, inputs.fresh(b, shape, inputs.choose_dtype(b, "f"), Values.SPECIAL, tracked=False))


RULES = [
    Production("other_dtype", other_dtype, 6, kinds="hib"),
    Production("degenerate_shape", degenerate_shape, 2),
    Production("non_finite", non_finite, 0.7, kinds="f"),
]
