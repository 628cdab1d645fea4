"""Random operators. They are rare, because a compiler may use another stream."""

from __future__ import annotations

from fuzz.generate.rules import Operator, each

RULES = [
    Operator("dropout", "F.dropout({x}, 0.25)", "f", weight=3, script=False),
    *each("rand_like randn_like", "{x} + torch.{op}({x})", kinds="f", script=False),
]
