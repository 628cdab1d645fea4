"""Products of vectors, matrices and batches."""

from __future__ import annotations

from fuzz.generate.arguments import Arguments
from fuzz.generate.builder import Grade
from fuzz.generate.rules import Operator, each, sharing


def _right(a: Arguments) -> str:
    """A matrix to multiply the first operand by."""
    return a.tensor(a.shape[-1], a.size)


def _batch(a: Arguments) -> str:
    return a.tensor(a.shape[0], a.shape[2], a.size)


_VECTOR, _MATRIX, _BATCH = (1, 1), (2, 2), (3, 3)

RULES = sharing(
    [
        Operator("matmul", lambda a: f"{a.x} @ {_right(a)}", ranks=(1, 4), weight=10),
        Operator(
            "linear",
            lambda a: f"F.linear({a.x}, {a.tensor(a.size, a.shape[-1])}{f', {a.tensor(a.size)}' if a.flag else ''})",
            ranks=(1, 4),
            weight=4,
        ),
        Operator("mm", lambda a: f"{a.x}.mm({_right(a)})", ranks=_MATRIX, weight=2),
        Operator("gram", "{x} @ {x}.mT", ranks=(2, 3), limit=128),
        Operator("mv", lambda a: f"{a.x}.mv({a.tensor(a.shape[1])})", ranks=_MATRIX),
        Operator("bmm", lambda a: f"{a.x}.bmm({_batch(a)})", ranks=_BATCH),
        *each("dot vdot inner", "torch.{op}({x}, {same})", ranks=_VECTOR, weight=0.6),
        Operator("outer", lambda a: f"torch.outer({a.x}, {a.tensor(a.size)})", ranks=_VECTOR, limit=128),
        Operator(
            "addmm",
            lambda a: f"torch.addmm({a.tensor(a.size)}, {a.x}, {_right(a)}{a.pick('', ', beta=0', ', alpha=2')})",
            ranks=_MATRIX,
            weight=2,
        ),
        Operator(
            "addmv", lambda a: f"torch.addmv({a.tensor(a.shape[0])}, {a.x}, {a.tensor(a.shape[1])})", ranks=_MATRIX
        ),
        Operator("addr", lambda a: f"{a.x}.addr({a.tensor(a.shape[0])}, {a.tensor(a.shape[1])})", ranks=_MATRIX),
        *each("baddbmm addbmm", lambda a: f"torch.{{op}}({a.tensor(a.size)}, {a.x}, {_batch(a)})", ranks=_BATCH),
        Operator(
            "einsum",
            lambda a: f'torch.einsum("{a.pick("ij,ij->i", "ij,kj->ik", "ij,ij->", "ij,ik->kj")}", {a.x}, {a.same})',
            ranks=_MATRIX,
            limit=128,
        ),
        Operator("tensordot", lambda a: f"torch.tensordot({a.x}, {_right(a)}, 1)", ranks=(1, 3)),
        Operator("kron", lambda a: f"torch.kron({a.x}, {a.tensor(2, 2)})", ranks=_MATRIX, limit=128, weight=0.5),
        Operator("vecdot", "torch.linalg.vecdot({x}, {same})", ranks=(1, 4), weight=0.5),
        Operator(
            "multi_dot",
            lambda a: f"torch.linalg.multi_dot([{a.x}, {_right(a)}, {a.tensor(a.size, 2)}])",
            ranks=_MATRIX,
            weight=0.5,
        ),
        Operator(
            "bilinear",
            lambda a: f"F.bilinear({a.x}, {a.same}, {a.tensor(2, a.shape[1], a.shape[1])})",
            ranks=_MATRIX,
            limit=64,
            weight=0.5,
        ),
    ],
    kinds="fhic",
    grade=Grade.EXACT,
)
