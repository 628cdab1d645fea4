"""What each job runs of the code that a run is aimed at. Importing this module does not import torch.

The compiler's functions get a probe at each site as they are imported. Code that Dynamo may trace as part of a program
has to stay as it is, so it is followed by a tracer, which is slower and sees only statements.
"""

from __future__ import annotations

import ast
import builtins
import contextlib
import os
import re
from collections.abc import Iterator
from importlib.machinery import SourceFileLoader
from types import CodeType
from typing import Any

from harness.blame import source
from harness.blame.experiment import Function
from harness.blame.sites import sites
from harness.worker import coverage
from harness.worker.protocol import Watch

_COMPILER = re.compile(
    r"torch/(_dynamo/|_functorch/|_subclasses/|_decomp/|_refs/|_prims|_inductor/|_meta_registrations|fx/|utils/_sympy/)"
)
_PROBE = "_eagerdiff_aimed"
_CHECKS = "harness.sweep:"


def location(key: str) -> int:
    """Of a site's key, or an operator's name."""
    return coverage.entry_location("aim", key)


def takes_probes(function: Function) -> bool:
    is_traced = coverage.is_traced(function.file.removeprefix("torch/"), function.name.rpartition(".")[2])
    return not function.is_torch or (bool(_COMPILER.match(function.file)) and not is_traced)


class Watcher(coverage.Collector):
    def __init__(self, watch: Watch) -> None:
        """Make it before torch is imported, and call `attach` after."""
        super().__init__()
        self._operators = frozenset(watch.operators)
        self._traced = frozenset(function for function in watch.functions if not takes_probes(function))
        self._probed = frozenset(watch.functions) - self._traced
        self._originals: dict[tuple[str, str, int], CodeType] = {}
        files = {os.path.realpath(source.path_of(function.file)): function.file for function in self._probed}
        load = SourceFileLoader.get_code

        def get_code(loader: SourceFileLoader, module: str) -> CodeType | None:
            code, file = load(loader, module), files.get(os.path.realpath(loader.path))
            return self._with_probes(file, code) if file and code else code

        setattr(builtins, _PROBE, self._reached.setdefault)
        setattr(SourceFileLoader, "get_code", get_code)  # noqa: B010

    def attach(self, notices: list[str]) -> None:
        def dispatched(name: str) -> None:
            if name in self._operators:
                self._reached[location(name)] = None

        try:
            coverage.show_dynamo(self._originals)
            if self._operators:
                from harness.registries import dispatch

                dispatch.watch(dispatched)
        except (ImportError, AttributeError) as error:
            notices.append(f"Some of what the run is aimed at may go uncounted: this torch lacks a hook ({error}).")

    def extend(self) -> None:
        """What only the start runs stays noted, for the floor."""

    @contextlib.contextmanager
    def during(self, job: str) -> Iterator[None]:
        if not (self._traced and job.startswith(_CHECKS)):
            yield
            return
        from harness.blame.tracer import Tracer

        with (tracer := Tracer(self._traced, "torch")).running():
            yield
        for function, arcs in tracer.trace.items():
            ran = {line for _, line in arcs}
            (definition,) = (each for each in source.definitions(function.file) if each.function == function)
            statements = (site for site in sites(definition.node) if site.is_statement and ran.intersection(site.lines))
            self._reached.update({location(site.key(function.file)): None for site in statements})

    def _with_probes(self, file: str, original: CodeType) -> CodeType:
        tree = ast.parse(source.path_of(file).read_bytes())
        wanted = {each.node.lineno for each in source.definitions(file) if each.function in self._probed}
        functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef) and node.lineno in wanted]
        probes = _Probes({site.node: location(site.key(file)) for node in functions for site in sites(node)})
        for node in functions:
            probes.generic_visit(node)
        self._originals |= coverage.by_key(original)
        code: CodeType = compile(tree, original.co_filename, "exec", dont_inherit=True)
        return code


class _Probes(ast.NodeTransformer):
    """A probe gives None, so `probe or expression` has the expression's value."""

    def __init__(self, locations: dict[ast.stmt | ast.expr, int]) -> None:
        self._locations: dict[Any, int] = locations

    def visit(self, node: Any) -> Any:
        self.generic_visit(node)
        if node not in self._locations:
            return node
        at: dict[str, Any] = {"lineno": node.lineno, "end_lineno": node.lineno, "col_offset": 0, "end_col_offset": 0}
        probe = ast.Call(ast.Name(_PROBE, ast.Load(), **at), [ast.Constant(self._locations.pop(node), **at)], [], **at)
        if isinstance(node, ast.stmt):
            return [ast.Expr(probe, **at), node]
        return ast.copy_location(ast.BoolOp(ast.Or(), [probe, node]), node)
