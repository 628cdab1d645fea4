"""Conversions between dtypes. Floats go only to integer types that are sure to hold them."""

from __future__ import annotations

from fuzz.grammar.builder import Grade
from fuzz.grammar.operands import Need
from fuzz.grammar.rules import Operator, each

RULES = [
    Operator("to", lambda a: f"{a.x}.to({a.dtype_of('fh')})", "fhib", grade=Grade.EXACT, special=True, weight=4),
    *each("float double", kinds="fhib", grade=Grade.EXACT, special=True),
    *each("half bfloat16", kinds="fhib", special=True, weight=0.5),
    *each("long int", kinds="fhib", need=Need.EXACT, grade=Grade.EXACT),
    Operator("bool", "{x}.to(torch.bool)", "fhi", need=Need.EXACT, grade=Grade.EXACT),
    Operator("type_as", "{x}.type_as({y})", "fh", grade=Grade.EXACT),
    Operator("to_complex", "{x}.to(torch.complex64)", "f", grade=Grade.EXACT, weight=0.5),
]
