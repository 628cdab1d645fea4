"""Reads the source of torch or of a backend: its functions, and the conditions in them. No torch here."""

from __future__ import annotations

import ast
import functools
import importlib.machinery
import importlib.util
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from harness import variables
from harness.blame.experiment import BRANCH, Arc, Function

Scope = ast.FunctionDef | ast.ClassDef
Condition = ast.If | ast.IfExp | ast.For


@dataclass(frozen=True)
class Definition:
    function: Function
    node: ast.FunctionDef
    around: tuple[Scope, ...]  # outermost first

    def nodes(self) -> Iterator[ast.AST]:
        """Without those of the definitions inside it."""
        pending: list[ast.AST] = list(self.node.body)
        while pending:
            yield (node := pending.pop())
            if not isinstance(node, ast.FunctionDef | ast.ClassDef):
                pending += ast.iter_child_nodes(node)

    def conditions(self) -> list[Condition]:
        """A backend's pass often selects its nodes by a loop, so there a loop counts too: it can be left out."""
        found = (node for node in self.nodes() if isinstance(node, Condition))
        kept = (node for node in found if not (isinstance(node, ast.For) and self.function.is_torch))
        return sorted(kept, key=lambda node: node.lineno)


def test(node: Condition) -> ast.expr:
    return node.iter if isinstance(node, ast.For) else node.test


@functools.cache
def root_of(package: str) -> str:
    """The folder from which a top-level package or module is imported, with a slash at its end."""
    on_path = importlib.machinery.PathFinder.find_spec(package, variables.import_path())  # as a worker has it
    spec = on_path if on_path and on_path.origin else importlib.util.find_spec(package) or on_path
    place = spec and next(iter(spec.submodule_search_locations or ()), spec.origin)
    return os.path.join(os.path.dirname(place or os.devnull), "")


def path_of(file: str) -> Path:
    return Path(root_of(file.partition("/")[0].partition(".")[0] or "torch"), file)


@functools.lru_cache(maxsize=64)
def definitions(file: str) -> tuple[Definition, ...]:
    """Each after those that it lies in."""

    def inside(node: ast.AST, around: tuple[Scope, ...], prefix: str) -> Iterator[Definition]:
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.FunctionDef):
                first = child.decorator_list[0].lineno if child.decorator_list else child.lineno
                yield Definition(Function(file, prefix + child.name, first), child, around)
                yield from inside(child, (*around, child), f"{prefix}{child.name}.<locals>.")
            elif isinstance(child, ast.ClassDef):
                yield from inside(child, (*around, child), f"{prefix}{child.name}.")
            elif not isinstance(child, ast.expr):
                yield from inside(child, around, prefix)

    path = path_of(file)
    return tuple(inside(ast.parse(path.read_bytes()), (), "")) if path.is_file() else ()


def holding(file: str, line: int) -> Definition | None:
    """The innermost one. A lambda or a comprehension is part of the function that it stands in."""
    found = (d for d in reversed(definitions(file)) if d.function.line <= line <= (d.node.end_lineno or 0))
    return next(found, None)


def knock_out(function: Function, node: Condition, value: bool) -> str:
    """Names the condition by its text, which outlasts its line."""
    return f"{BRANCH}{function.file}:{function.name}: {value} for {ast.unparse(test(node))}"


def parts(name: str) -> tuple[str, str, bool, str]:
    """Of a knock-out: the file, the function, the value and the condition."""
    place, _, rest = name.removeprefix(BRANCH).partition(": ")
    file, _, function = place.partition(":")
    value, _, text = rest.partition(" for ")
    return file, function, value == "True", text


def ways(node: Condition, arcs: Iterable[Arc]) -> dict[bool, list[Arc]]:
    """The arcs by which the condition was left, by its value. Within one expression they do not tell."""
    if isinstance(node, ast.IfExp):
        leaving = [arc for arc in arcs if node.lineno <= arc[0] <= (node.end_lineno or 0)]
        return dict.fromkeys((True, False), leaving) if leaving else {}
    head, body = range(node.lineno, (test(node).end_lineno or 0) + 1), node.body
    found: dict[bool, list[Arc]] = {}
    for start, end in arcs:
        if start in head and end not in head:
            found.setdefault(body[0].lineno <= end <= (body[-1].end_lineno or 0), []).append((start, end))
    return {way: taken for way, taken in found.items() if way or isinstance(node, ast.If)}  # every loop ends
