"""Reductions and scans that select no position."""

from __future__ import annotations

from fuzz.generate.builder import Grade
from fuzz.generate.operands import Need
from fuzz.generate.rules import ALL, INEXACT, Operator, each

_SOME = (1, 5)

RULES = [
    Operator("sum", "{x}.sum({over})", ALL, grade=Grade.EXACT, special=True, weight=12),
    Operator("sum_dtype", lambda a: f"{a.x}.sum({a.dim}, dtype={a.dtype_of('f')})", "fhib", grade=Grade.EXACT),
    Operator("mean", "{x}.mean({over})", INEXACT, special=True, weight=7),
    *each("amax amin", "{x}.{op}({over})", kinds="fhib", need=Need.STEADY, grade=Grade.EXACT, special=True, weight=4),
    *each("max min", kinds="fhib", need=Need.STEADY, grade=Grade.EXACT, special=True),
    Operator("aminmax", "torch.aminmax({x}.detach(), dim={dim})", "fib", grade=Grade.EXACT),
    *each("all any", "{x}.{op}() || {x}.{op}({along})", kinds="fib", need=Need.EXACT, grade=Grade.EXACT),
    Operator("count_nonzero", "{x}.count_nonzero({dim})", "fib", _SOME, Need.EXACT, Grade.EXACT),
    Operator("prod", "{x}.prod() || {x}.prod({along})", "fic", limit=32),
    *each("nansum nanmean", "{x}.{op}({over})", special=True, weight=0.5),
    Operator("var", "{x}.var({over}) || {x}.var({dim}, correction=0)", ranks=_SOME),
    Operator("var_mean", "torch.var_mean({x}, {along}) || torch.var_mean({x}, {dim}, correction=0)", ranks=_SOME),
    Operator("std", "{x}.std({over}) || {x}.std({dim}, correction=0)", ranks=_SOME, need=Need.DISTINCT),
    Operator("std_mean", "torch.std_mean({x}, {along})", ranks=_SOME, need=Need.DISTINCT, weight=0.5),
    Operator("logsumexp", "{x}.logsumexp({along}) || {x}.logsumexp([{order}])"),
    Operator("norm", "torch.norm({x}) || torch.norm({x}, 1, {dim})", need=Need.STEADY),
    Operator(
        "vector_norm", "torch.linalg.vector_norm({x}, 2, {along}) || torch.linalg.vector_norm({x}, 3)", need=Need.STEADY
    ),
    Operator("dist", "torch.dist({x}, {same})", need=Need.STEADY, weight=0.4),
    Operator("cumsum", "{x}.cumsum({dim})", ALL, grade=Grade.EXACT, weight=4),
    Operator("cumsum_dtype", lambda a: f"{a.x}.cumsum({a.dim}, dtype={a.dtype_of('f')})", "fhib", grade=Grade.EXACT),
    Operator("cumprod", "{x}.cumprod({dim})", "fi", limit=32),
    Operator("logcumsumexp", "{x}.logcumsumexp({dim})", "f"),
    Operator("trace", kinds="fi", ranks=(2, 2), grade=Grade.EXACT),
    Operator("sum_to_size", lambda a: f"{a.x}.sum_to_size({list(a.resized(1))})", "fhi", _SOME, grade=Grade.EXACT),
    Operator("diff", "torch.diff({x}, dim={dim})", "fhi", _SOME, grade=Grade.EXACT),
    *each("trapezoid cumulative_trapezoid", "torch.{op}({x}, dim={dim})", ranks=_SOME, weight=0.4),
    Operator("cov", "torch.cov({x})", "f", (1, 2), limit=64, weight=0.4),
]
