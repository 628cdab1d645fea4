"""Runs a case in eager and notes what each of its expressions held. Runs in a worker."""

from __future__ import annotations

import ast
import contextlib
import itertools
import math
import sys
import types
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import torch

from fuzz.cases import syntax
from harness import case
from harness.observe import gpu, modes
from harness.observe.loading import FILE_PREFIX, reseed
from harness.targets import flags

NAME = f"{FILE_PREFIX}trial"
ABSENT = object()  # what the target of an assignment held, if nothing
_STEPS = 50_000
_LONGEST_LITERAL = 60
_ENDLESS = (itertools.count, itertools.cycle, itertools.repeat)


class Endless(BaseException):
    """The case has taken too many steps. No `except Exception` of its own may catch this."""


@dataclass
class Trial:
    tree: ast.Module
    values: dict[ast.AST, Any] = field(default_factory=dict)  # the first of each expression that ran
    spelled: dict[ast.AST, str] = field(default_factory=dict)  # that value as a literal, before anything changed it
    unordered: set[ast.AST] = field(default_factory=set)  # those that ever gave a set of several members
    generators: list[Any] = field(default_factory=list)  # kept alive, so that none is finalised
    handled: set[tuple[str, str]] = field(default_factory=set)  # the type and the message of each error that it caught
    calls: list[dict[ast.AST, Any]] = field(default_factory=list)  # `values`, for each call that `drive` makes
    error: BaseException | None = None


def run(source: str) -> Trial:
    """Two rounds of the case's caller, without the default backward."""
    trial = Trial(case.parse(source))
    nodes, steps = list(ast.walk(trial.tree)), itertools.count()
    drive, maker = (case.function(trial.tree, name) or ast.Pass() for name in ("drive", "make_inputs"))
    outside = {*ast.walk(drive), *ast.walk(maker)}
    starts = {node for node in ast.walk(drive) if isinstance(node, ast.Name) and node.id == "run"}

    def step() -> None:
        if next(steps) > _STEPS:
            raise Endless

    def counted(iterator: Iterator[Any]) -> Iterator[Any]:
        for item in iterator:
            step()
            yield item

    def note(number: int, value: Any) -> Any:
        step()
        node, kind = nodes[number], type(value)
        if node not in trial.values:
            sort = "Tensor" if issubclass(kind, torch.Tensor) else "Iterator" * issubclass(kind, Iterator)
            trial.values[node], trial.spelled[node] = value, repr(value) if _is_plain(value) else sort
        if node in starts:
            trial.calls.append({})
        elif trial.calls and node not in outside:
            trial.calls[-1].setdefault(node, value)
        if (handled := sys.exception()) is not None:
            trial.handled.add((type(handled).__name__, next((arg for arg in handled.args if type(arg) is str), "")))
        if issubclass(kind, set | frozenset) and len(value) > 1:
            trial.unordered.add(node)
        elif kind is types.GeneratorType:
            trial.generators.append(value)
        return counted(value) if kind in _ENDLESS else value

    module = sys.modules[NAME] = types.ModuleType(NAME)
    vars(module).update(_note=note, _absent=ABSENT)
    with warnings.catch_warnings(action="ignore"), flags.kept(), modes.kept(), modes.uncompiled():
        reseed(0)
        try:
            with gpu.synchronised():
                exec(compile(_noting(source), f"{NAME}.py", "exec", dont_inherit=True), vars(module))
                for _ in range(2):
                    inputs = module.make_inputs()
                    module.drive(module.program, inputs) if hasattr(module, "drive") else module.program(*inputs)
        except (Exception, SystemExit, Endless) as error:  # the program under test runs here
            trial.error = error
        finally:
            del sys.modules[NAME]
    vars(module)["_note"] = lambda number, value: value  # a generator's cleanup may still run
    return trial


def literals(source: str) -> dict[int, str]:
    """The text of each expression's value, or `Tensor` or `Iterator`, by the expression's number in `ast.walk`."""
    trial = run(source)
    return {
        number: text
        for number, node in enumerate(ast.walk(trial.tree))
        if (text := trial.spelled.get(node)) and len(text) <= _LONGEST_LITERAL
    }


def _is_plain(value: Any, depth: int = 0) -> bool:
    if type(value) in (list, tuple, set, dict) and depth < 2:
        items = [*value, *value.values()] if type(value) is dict else value
        return len(value) <= _LONGEST_LITERAL and all(_is_plain(item, depth + 1) for item in items)
    return type(value) in (int, bool, str, type(None)) or (type(value) is float and math.isfinite(value))


def _noting(source: str) -> ast.Module:
    """The case with each expression passed through `_note`, under its number in the order of `ast.walk`."""
    tree = case.parse(source)
    numbers = {node: number for number, node in enumerate(ast.walk(tree))}

    def noted(node: Any, parent: ast.AST) -> Any:
        if not isinstance(node, ast.AST) or isinstance(node, ast.pattern):
            return node
        for part, value in ast.iter_fields(node):
            if part not in ("annotation", "returns"):
                setattr(node, part, [noted(v, node) for v in value] if isinstance(value, list) else noted(value, node))
        if not isinstance(node, ast.expr) or not isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
            return node
        is_text = isinstance(parent, ast.JoinedStr) or getattr(parent, "format_spec", None) is node
        if is_text or node not in numbers or isinstance(node, ast.Starred | ast.Slice):
            return node
        at: dict[str, Any] = {"lineno": node.lineno, "col_offset": 0}
        return ast.Call(ast.Name("_note", ast.Load(), **at), [ast.Constant(numbers[node], **at), node], [], **at)

    drive = case.function(tree, "drive")
    for block in list(syntax.blocks(drive)) if drive else ():
        block[:] = [each for node in block for each in (*_reading_first(node, numbers), node)]
    with contextlib.suppress(RecursionError):
        noted(tree, tree)
    return tree


def _reading_first(node: ast.stmt, numbers: dict[ast.AST, int]) -> list[ast.stmt]:
    """Notes what an assignment is about to replace, as the value of its target."""
    if not (
        isinstance(node, ast.Assign) and isinstance(target := node.targets[0], ast.Name | ast.Attribute | ast.Subscript)
    ):
        return []
    note = f"_note({numbers[target]}, "
    return [syntax.statement(f"try: {note}{ast.unparse(target)})\nexcept Exception: {note}_absent)")]
