"""Where in a function an aimed run counts programs: at statements, and the branches within them. No torch."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from dataclasses import dataclass

_NOT_RUN = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Global, ast.Nonlocal)


@dataclass(frozen=True, eq=False)
class Site:
    node: ast.stmt | ast.expr
    within: Site | None  # the one that decides whether it runs

    @property
    def is_statement(self) -> bool:
        return isinstance(self.node, ast.stmt)

    @property
    def lines(self) -> range:
        """Without those of the statements inside it."""
        ends = (getattr(part, "end_lineno", 0) for top in self.parts for part in ast.walk(top))
        return range(self.node.lineno, max(self.node.lineno, *ends, 0) + 1)

    @property
    def parts(self) -> list[ast.AST]:
        if not hasattr(self.node, "body") and not isinstance(self.node, ast.Match):
            return [self.node]
        return [part for part in ast.iter_child_nodes(self.node) if isinstance(part, ast.expr | ast.withitem)]

    def key(self, file: str) -> str:
        """A statement goes by its first line."""
        columns = "" if self.is_statement else f":{self.node.col_offset}:{self.node.end_col_offset}"
        return f"{file}:{self.node.lineno}{columns}"


def sites(function: ast.FunctionDef) -> list[Site]:
    """Without those of the definitions inside it."""
    return [site for node in function.body for site in _below(node, None)]


def _below(node: ast.AST, within: Site | None, is_branch: bool = False) -> Iterator[Site]:
    if isinstance(node, _NOT_RUN) or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
        return
    if isinstance(node, ast.stmt) or (is_branch and isinstance(node, ast.expr)):
        yield (within := Site(node, within))
    branches = [node.body, node.orelse] if isinstance(node, ast.IfExp) else []
    branches = node.values[1:] if isinstance(node, ast.BoolOp) else branches
    for child in ast.iter_child_nodes(node):
        yield from _below(child, within, child in branches)
