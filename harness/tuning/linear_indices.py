"""Inductor runs `sympy.simplify` on every index. Most are sums of multiples of symbols, which it only copies."""

from __future__ import annotations

from typing import Any

import sympy  # type: ignore[import-untyped]

from harness.tuning import Site, replace


def is_linear(expression: Any) -> bool:
    if not isinstance(expression, sympy.Expr):
        return False
    terms = (term.as_coeff_Mul() for term in sympy.Add.make_args(expression))
    return all(factor.is_Integer and (rest is sympy.S.One or rest.is_Symbol) for factor, rest in terms)


def install(site: Site) -> None:
    simplify = sympy.simplify

    def simplify_unless_linear(expression: Any, *arguments: Any, **options: Any) -> Any:
        if not arguments and not options and is_linear(expression):
            return expression
        return simplify(expression, *arguments, **options)

    replace(sympy, "simplify", simplify_unless_linear)
