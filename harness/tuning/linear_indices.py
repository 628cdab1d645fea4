"""Inductor runs `sympy.simplify` on every index. Most are sums of multiples of plain parts, which it only copies."""

from __future__ import annotations

from typing import Any

import sympy  # type: ignore[import-untyped]
from torch.utils._sympy.functions import FloorDiv, ModularIndexing

from harness.tuning import Site, replace


def is_linear(expression: Any) -> bool:
    if not isinstance(expression, sympy.Expr):
        return False
    terms = (term.as_coeff_Mul() for term in sympy.Add.make_args(expression))
    return all(factor.is_Integer and _is_plain(rest) for factor, rest in terms)


def _is_plain(part: Any) -> bool:
    if isinstance(part, FloorDiv | ModularIndexing):
        return all(map(is_linear, part.args)) and part.func(*part.args) == part
    return bool(part is sympy.S.One or part.is_Symbol)


def install(site: Site) -> None:
    simplify = sympy.simplify

    def simplify_unless_linear(expression: Any, *arguments: Any, **options: Any) -> Any:
        if not arguments and not options and is_linear(expression):
            return expression
        return simplify(expression, *arguments, **options)

    replace(sympy, "simplify", simplify_unless_linear)
