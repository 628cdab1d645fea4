"""Linear algebra on well conditioned matrices. No result has a free sign or phase."""

from __future__ import annotations

from fuzz.generate.arguments import Arguments
from fuzz.generate.builder import Grade
from fuzz.generate.operands import Need
from fuzz.generate.rules import Operator, each, sharing


def _sides(a: Arguments) -> str:
    return a.tensor(a.shape[0], 2)


RULES = [
    *sharing(
        [
            *each("inv det slogdet pinv svdvals cond", "torch.linalg.{op}({x})"),
            Operator("logdet"),
            Operator("inv_ex", "torch.linalg.inv_ex({x})[0]"),
            Operator("matrix_power", "torch.linalg.matrix_power({x}, -1) || torch.linalg.matrix_power({x}, 3)"),
            Operator("solve", lambda a: f"torch.linalg.solve({a.x}, {_sides(a)})"),
            Operator(
                "solve_triangular", lambda a: f"torch.linalg.solve_triangular({a.x}, {_sides(a)}, upper={a.flag})"
            ),
            Operator("lu", "torch.linalg.lu({x})[2]"),
            Operator("lu_factor", "torch.linalg.lu_factor({x})[0]"),
            Operator("tensorinv", "torch.linalg.tensorinv({x}, 1)"),
        ],
        kinds="f",
        need=Need.INVERTIBLE,
    ),
    *sharing(
        [
            *each("cholesky eigvalsh", "torch.linalg.{op}({x})"),
            Operator("cholesky_ex", "torch.linalg.cholesky_ex({x})[0]"),
            Operator("cholesky_inverse", "torch.cholesky_inverse({x}.tril())"),
            Operator("cholesky_solve", lambda a: f"torch.cholesky_solve({_sides(a)}, {a.x}.tril())"),
            Operator("eigh", "torch.linalg.eigh({x})[0]"),
            Operator("matrix_exp", "torch.linalg.matrix_exp({x})"),
        ],
        kinds="f",
        need=Need.DEFINITE,
    ),
    Operator("matrix_norm", "torch.linalg.matrix_norm({x})", "f", (2, 4), Need.STEADY),
    Operator("cross", "torch.linalg.cross({x}, {same}, dim={dim})", "fi", (1, 3), grade=Grade.EXACT),
    Operator("vander", "torch.linalg.vander({x}, N=3)", "f", (1, 2), limit=64),
]
