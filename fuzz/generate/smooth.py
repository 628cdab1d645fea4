"""Smooth expressions for the bodies of lambdas, helpers, loops and branches, which are safe for any finite float."""

from __future__ import annotations

from fuzz.generate.builder import Builder

_UNARY = ("{0}.sin()", "{0}.cos()", "{0}.tanh()", "{0}.sigmoid()", "{0} * {0}", "{0}.pow(3)", "{0} * 2", "{0} + 1")
_BINARY = ("{0} * {1}", "{0} + {1}", "({0} * {1}).tanh()", "{0}.sin() * {1}", "{0} * {0} * {1}", "{0} - {1}.cos()")
_MIXING = ("{0}.cumsum(0)", "{0}.softmax(0)", "{0}.flip([0]) * {0}", "{0} * {0}.sum()", "{0}.clone().mul_({0})")


def unary(b: Builder, x: str) -> str:
    """An elementwise function of `x`."""
    return b.pick(_UNARY).format(x)


def binary(b: Builder, x: str, y: str) -> str:
    return b.pick(_BINARY).format(x, y)


def function(b: Builder, x: str, other: str | None = None) -> str:
    """A function of `x`, and perhaps of `other`, with the shape of `x`."""
    if other is not None and b.choices.chance(0.5):
        return binary(b, x, other)
    return b.pick(_MIXING).format(x) if b.choices.chance(0.25) else unary(b, x)


def total(expression: str) -> str:
    return f"({expression}).sum()" if " " in expression else f"{expression}.sum()"
