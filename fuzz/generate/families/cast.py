"""Conversions between dtypes. Floats go only to integer types that are sure to hold them."""

from __future__ import annotations

from fuzz.generate.arguments import Arguments
from fuzz.generate.builder import Grade
from fuzz.generate.eager import Rejected
from fuzz.generate.operands import Need, Wanted, obtain
from fuzz.generate.rules import Operator, each

_MIXED = (
    "{0} + {1}",
    "{0} * {1}",
    "{1} - {0}",
    "torch.cat([{0}, {1}])",
    "torch.stack([{0}, {1}])",
    "torch.ldexp({0}, {1})",
    "torch.logaddexp({0}, {1})",
    "torch.addcmul({0}, {0}, {1})",
    "torch.pow(2, {0}) * {1}",
)


def _promotion(a: Arguments) -> str:
    """An operator on two dtypes, for the rules of type promotion."""
    dtype = a.dtype_of("fhi").removeprefix("torch.")
    if dtype == a.dtype:
        raise Rejected("the same dtype")
    shape = a.pick(a.shape, a.shape, ())
    other = obtain(a.b, Wanted(shape=shape, dtype=dtype))
    return a.pick(*_MIXED).format(*a.b.choices.sample((a.x, other), 2))


RULES = [
    Operator("promotion", _promotion, "fh", weight=6),
    Operator("to", lambda a: f"{a.x}.to({a.dtype_of('fh')})", "fhib", grade=Grade.EXACT, special=True, weight=4),
    *each("float double", kinds="fhib", grade=Grade.EXACT, special=True),
    Operator("half", kinds="fhib", special=True, weight=0.5),
    Operator("bfloat16", "{x}.to(torch.bfloat16)", "fhib", special=True, weight=0.5),
    *each("long int", kinds="fhib", need=Need.EXACT, grade=Grade.EXACT),
    Operator("bool", "{x}.to(torch.bool)", "fhi", need=Need.EXACT, grade=Grade.EXACT),
    Operator("type_as", "{x}.type_as({y})", "fh", grade=Grade.EXACT),
    Operator("to_complex", "{x}.to(torch.complex64)", "f", grade=Grade.EXACT, weight=0.5),
]
