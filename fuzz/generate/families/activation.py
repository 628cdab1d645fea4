"""Activation functions. Those with a corner take rounded values only where no gradient flows."""

from __future__ import annotations

from fuzz.generate.builder import Grade
from fuzz.generate.operands import Need
from fuzz.generate.rules import NUMBER, Operator, each

RULES = [
    Operator("relu", kinds=NUMBER, need=Need.STEADY, grade=Grade.EXACT, special=True, weight=10),
    *each("silu mish softsign tanhshrink logsigmoid softplus", "F.{op}({x})"),
    Operator("gelu", 'F.gelu({x}) || F.gelu({x}, approximate="tanh")', weight=2),
    *each("elu celu", "F.{op}({x}) || F.{op}({x}, 0.5)"),
    *each("selu relu6 hardtanh hardsigmoid hardswish softshrink rrelu", "F.{op}({x})", need=Need.STEADY),
    Operator("leaky_relu", "F.leaky_relu({x}, 0.25)", need=Need.STEADY),
    Operator("prelu", lambda a: f"F.prelu({a.x}, {a.tensor(1)})", need=Need.STEADY),
    Operator("hardshrink", "F.hardshrink({x})", need=Need.EXACT),
    Operator("threshold", "F.threshold({x}, 0.5, 2.0)", need=Need.EXACT),
    Operator("glu", "F.glu({x}, {dim})", ranks=(1, 5)),
    *each("softmax log_softmax", "{x}.{op}({dim})", weight=6),
    Operator("softmin", "F.softmin({x}, {dim})"),
]
