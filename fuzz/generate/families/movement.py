"""Operators that copy values to new places."""

from __future__ import annotations

from fuzz.generate.builder import Grade
from fuzz.generate.rules import ALL, Operator, each, sharing

_SOME, _MATRICES = (1, 4), (2, 4)

RULES = [
    *sharing(
        [
            Operator(
                "cat", "torch.cat([{x}, {same}], {dim}) || torch.cat([{x}, {slab}, {x}], {dim})", ranks=_SOME, weight=4
            ),
            Operator("stack", "torch.stack([{x}, {same}], {new_dim})", ranks=(0, 3), weight=3),
            *each("hstack vstack dstack column_stack", "torch.{op}([{x}, {same}])", ranks=(1, 3), weight=0.3),
            Operator("flip", "{x}.flip([{dim}]) || {x}.flip([{order}])", ranks=_SOME, weight=3),
            *each("fliplr flipud", ranks=_MATRICES, weight=0.3),
            Operator("roll", "{x}.roll(1, {dim}) || {x}.roll(-2)", ranks=_SOME, weight=2),
            Operator("rot90", "{x}.rot90(1, [{dim}, {other_dim}])", ranks=_MATRICES),
            Operator(
                "repeat", lambda a: f"{a.x}.repeat({[a.pick(1, 2) for _ in range(a.rank + a.flag)] or [2]})", limit=256
            ),
            Operator("tile", "{x}.tile([2])", limit=1024),
            Operator("repeat_interleave", "{x}.repeat_interleave(2, {dim})", ranks=_SOME),
            Operator("narrow_copy", "{x}.narrow_copy({dim}, {at}, {length})", ranks=_SOME, weight=0.4),
            *each("t_copy alias_copy", "torch.{op}({x})", ranks=(0, 2), weight=0.3),
            Operator("permute_copy", "torch.permute_copy({x}, [{order}])", ranks=_SOME, weight=0.3),
            Operator("diagonal_copy", "torch.diagonal_copy({x})", ranks=_MATRICES, weight=0.3),
            Operator("unbind_copy", "torch.unbind_copy({x}, {dim})", ranks=_SOME, weight=0.3),
            Operator(
                "select_scatter",
                lambda a: f"torch.select_scatter({a.x}, {a.tensor(*a.resized())}, {a.dim}, {a.position})",
                ranks=_SOME,
                weight=3,
            ),
            Operator("slice_scatter", "torch.slice_scatter({x}, {slab}, {dim}, 0, {count})", ranks=_SOME, weight=3),
            Operator(
                "diagonal_scatter",
                lambda a: f"torch.diagonal_scatter({a.x}, {a.tensor(min(a.shape))})",
                ranks=(2, 2),
                weight=2,
            ),
            Operator("cartesian_prod", "torch.cartesian_prod({x}, {same})", ranks=(1, 1), limit=16, weight=0.3),
        ],
        kinds=ALL,
        grade=Grade.GIVEN,
        special=True,
    ),
    *sharing(  # these add zeros
        [
            *each("tril triu", "{x}.{op}({offset})", ranks=_MATRICES),
            *each("diag diag_embed diagflat", "torch.{op}({x}, {offset})", ranks=(1, 2), limit=32, weight=0.5),
            Operator("block_diag", "torch.block_diag({x}, {same})", ranks=(1, 2), limit=64, weight=0.3),
        ],
        kinds=ALL,
        grade=Grade.EXACT,
    ),
]
