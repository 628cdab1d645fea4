"""Gathers and scatters. Indices are in range, and repeat only where the operator accumulates."""

from __future__ import annotations

from fuzz.generate.arguments import Arguments
from fuzz.generate.builder import Grade
from fuzz.generate.operands import Need
from fuzz.generate.rules import ALL, Operator, sharing


def _reducing(a: Arguments) -> str:
    how = a.pick("sum", "mean", "amax", "amin", "prod")
    return f'{a.x}.scatter_reduce({a.dim}, {a.spread}, {a.slab}, "{how}", include_self={a.flag})'


def _put(a: Arguments) -> str:
    a.dim = 0
    positions = a.repeats if a.flag else a.index
    return f"{a.x}.index_put([{positions}], {a.slab}, accumulate={a.flag})"


def _gather(a: Arguments) -> str:
    """The index may be shorter than the input along the other dimensions too."""
    cut = f".narrow({a.other_dim}, 0, 1)" if a.rank > 1 and a.flag else ""
    return f"{a.x}.gather({a.dim}, {a.spread}{cut})"


def _advanced(a: Arguments) -> str:
    return f"{a.x}[{':, ' * (a.dim % a.rank)}{a.repeats}]"


_SOME = (1, 4)

# Each of these has an in-place twin, which the write family uses.
SCATTERS = [
    *sharing(
        [
            Operator("index_add", "{x}.index_add({dim}, {repeats}, {slab})", weight=2),
            Operator("index_copy", "{x}.index_copy({dim}, {index}, {slab})"),
            Operator("index_fill", "{x}.index_fill({dim}, {index}, {c})"),
            Operator("index_put", _put, weight=2),
            Operator("scatter", "{x}.scatter({dim}, {spread}, {slab}) || {x}.scatter({dim}, {spread}, {c})", weight=2),
            Operator("scatter_add", "{x}.scatter_add({dim}, {spread}, {slab})"),
            Operator("masked_fill", "{x}.masked_fill({condition}, {c})", weight=2),
            Operator("masked_scatter", "{x}.masked_scatter({mask}, {same})"),
            Operator("put", lambda a: f"{a.x}.put({a.labels((1,), a.numel)}, {a.tensor(1)})", weight=0.4),
        ],
        kinds="fhib",
        ranks=_SOME,
        grade=Grade.EXACT,
    ),
    Operator("scatter_reduce", _reducing, "f", _SOME, Need.EXACT),
    Operator("index_reduce", '{x}.index_reduce({dim}, {repeats}, {slab}, "mean")', "f", _SOME, weight=0.4),
]

RULES = [
    *SCATTERS,
    *sharing(
        [
            Operator("index", _advanced, weight=3),
            Operator("index_select", "{x}.index_select({dim}, {repeats})", weight=2),
            Operator("gather", _gather, weight=2),
            Operator("take_along_dim", "{x}.take_along_dim({spread}, {dim})", weight=0.5),
            Operator("take", lambda a: f"{a.x}.take({a.labels((3,), a.numel)})", weight=0.5),
        ],
        kinds=ALL,
        ranks=_SOME,
        grade=Grade.GIVEN,
        special=True,
    ),
]
