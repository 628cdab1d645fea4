"""Views, with one output or several."""

from __future__ import annotations

from dataclasses import replace

from fuzz.generate.arguments import Arguments
from fuzz.generate.builder import Builder, Grade
from fuzz.generate.eager import Rejected
from fuzz.generate.operands import Need, Wanted, obtain
from fuzz.generate.rules import ALL, Operator, Production, Rule, each, sharing


def _unfold(a: Arguments) -> str:
    return f"{a.x}.unfold({a.dim}, {a.between(1, min(a.n, 3))}, {a.between(1, 4)})"


def _expand(a: Arguments) -> str:
    return f"{a.x}.expand({[2] * a.flag + [3 if size == 1 else -1 for size in a.shape] or [2]})"


def _as_strided(a: Arguments) -> str:
    """A window that stays within the elements of a contiguous operand, from wherever that starts."""
    if not a.b[a.x].is_contiguous() or a.numel < 4:
        raise Rejected("no room for a window")
    step = a.between(1, a.numel // 2)
    return f"{a.x}.as_strided({a.pick(f'[2], [{step}]', f'[2, 2], [{step}, 1]', f'[2, 2], [1, {step}]')})"


def _reinterpret(a: Arguments) -> str:
    if a.b[a.x].requires_grad or len(a.b.aliases(a.x)) > 1:
        raise Rejected("the bits of this tensor may change")
    return f"{a.x}.view(torch.{a.pick(a.dtype, {'float32': 'int32', 'float64': 'int64'}[a.dtype])})"


_SOME, _MATRICES = (1, 5), (2, 5)

_SEVERAL = [
    Operator("unbind", "{x}.unbind({dim})", weight=7),
    Operator("split", lambda a: f"{a.x}.split({a.pick(1, 2, a.n // 2 + 1)}, {a.dim})", weight=4),
    Operator("split_with_sizes", lambda a: f"{a.x}.split_with_sizes([{a.at}, {a.n - a.at}], {a.dim})"),
    *each("chunk tensor_split", "{x}.{op}(2, {dim}) || {x}.{op}(3, {dim}) || {x}.{op}(4, -1)", weight=2),
    Operator("broadcast_tensors", "torch.broadcast_tensors({x}, {y})", weight=0.5),
]

OPERATORS = [
    *sharing(_SEVERAL, kinds=ALL, ranks=_SOME, grade=Grade.GIVEN, special=True),
    *sharing(
        [
            Operator("getitem", "{x}[{subscript}]", ranks=_SOME, weight=9),
            Operator("newaxis", "{x}[None] || {x}[..., None]", ranks=(0, 3)),
            Operator("view", "{x}.view({reshaped})", weight=4),
            Operator("reshape", "{x}.reshape({reshaped})", weight=3),
            Operator("flatten", "{x}.flatten() || {x}.flatten({dim}) || {x}.flatten(0, {dim})"),
            Operator("ravel"),
            Operator("unflatten", "{x}.unflatten({dim}, [1, -1]) || {x}.unflatten({dim}, [-1, 2])", ranks=(1, 3)),
            Operator("t", ranks=(2, 2), weight=3),
            Operator("transpose", "{x}.transpose({dim}, {other_dim})", ranks=_MATRICES, weight=5),
            *each("swapaxes movedim", "{x}.{op}({dim}, {other_dim})", ranks=_MATRICES, weight=0.5),
            *each("mT mH", "{x}.{op}", ranks=_MATRICES, weight=0.5),
            Operator("adjoint", ranks=_MATRICES, weight=0.3),
            Operator("permute", "{x}.permute({order})", ranks=_MATRICES, weight=2),
            Operator("select", "{x}.select({dim}, {position})", ranks=_SOME, weight=2),
            Operator("narrow", "{x}.narrow({dim}, {at}, {length})", ranks=_SOME, weight=2),
            Operator(
                "diagonal", "{x}.diagonal({offset}, {dim}, {other_dim}) || {x}.diagonal()", ranks=_MATRICES, weight=2
            ),
            Operator("squeeze", "{x}.squeeze() || {x}.squeeze({dim})"),
            Operator("unsqueeze", "{x}.unsqueeze({new_dim})", ranks=(0, 3), weight=2),
            Operator("expand", _expand, ranks=(0, 3), weight=2),
            Operator("expand_as", "{y}.expand_as({x})", weight=0.5),
            Operator("broadcast_to", lambda a: f"{a.x}.broadcast_to({[2, *a.shape]})", ranks=(0, 3), weight=0.5),
            *each("atleast_1d atleast_2d atleast_3d", "torch.{op}({x})", weight=0.2),
            Operator("unfold", _unfold, ranks=(1, 3), weight=3),
        ],
        kinds=ALL,
        grade=Grade.GIVEN,
        special=True,
    ),
    Operator("as_strided", _as_strided, ALL, _SOME, Need.LAID_OUT, Grade.GIVEN, weight=2),
    Operator("view_dtype", _reinterpret, "f", _SOME, Need.LAID_OUT, Grade.GIVEN, script=False),
    *each("real imag view_as_real", "torch.{op}({x})", kinds="c", grade=Grade.GIVEN, weight=0.7),
    *[
        Operator(name, "torch.{op}({x}, [1])", ALL, (rank, 5), grade=Grade.GIVEN, weight=0.3)
        for name, rank in (("hsplit", 1), ("vsplit", 2), ("dsplit", 3))
    ],
    Operator("conj", kinds="c", grade=Grade.GIVEN),
    Operator("view_as_complex", "torch.view_as_complex({x})", "f", _SOME, Need.LAID_OUT, Grade.GIVEN, weight=0.5),
]


def returned_pieces(b: Builder) -> None:
    """Hand all the pieces of a tracked tensor to the caller. They share one autograd node."""
    operator = b.choices.weighted(_SEVERAL, [operator.weight for operator in _SEVERAL])
    pieces = replace(operator, grade=Grade.GIVEN).apply(b, obtain(b, Wanted("f", (1, 3), tracked=True), novelty=0.3))
    if len(pieces) < 2:
        raise Rejected("only one piece")
    b.sketch.kept += pieces


RULES: list[Rule] = [*OPERATORS, Production("returned_pieces", returned_pieces, 9, script=True, kinds="f")]
