"""All that there is to reach in the compiler, less what compiling `x + 1` does. Run it in a fresh process."""

from __future__ import annotations

import ast
import cProfile
import os
from collections.abc import Iterator
from pathlib import Path
from types import CodeType
from typing import Any

from harness.worker import coverage


def take() -> dict[str, Any]:
    """Each file's functions, with the lines of their own statements; each registry's entries, with their files."""
    trivial: set[tuple[str, str]] = set()
    profile = cProfile.Profile()
    profile.enable()  # before the imports, since much runs only once
    import torch
    import torch._inductor.config

    from harness.registries import patterns

    def add_one() -> None:
        from harness.registries import tables
        from harness.worker import warmup

        tables.watch(lambda registry, name: trivial.add((registry, name)))
        if hasattr(torch._inductor.config, "cpp_cache_precompile_headers"):
            torch._inductor.config.cpp_cache_precompile_headers = False
        warmup.add_one("inductor", "cpu")
        profile.disable()

    registered = patterns.described(add_one)
    from harness.registries import tables

    codes = (entry.code for entry in profile.getstats())
    entered = {(code.co_filename, code.co_firstlineno) for code in codes if isinstance(code, CodeType)}
    root = Path(torch.__file__).parent
    files = {
        name: {
            function: [statement.lineno for statement in node.body]
            for function, node in _functions(ast.parse(path.read_bytes()))
            if (str(path), (node.decorator_list[0] if node.decorator_list else node).lineno) not in entered
        }
        for path in sorted(root.rglob("*.py"))
        if coverage.is_watched(name := str(path.relative_to(root)))
    }
    entries = {registry: dict.fromkeys(names, "") for registry, names in tables.names().items()}
    entries["patterns"] = {pattern.name: os.path.basename(pattern.file) for pattern in registered if pattern.can_run}
    for registry, name in trivial:
        entries[registry].pop(name, None)
    return {"torch": str(torch.__version__), "files": files, "entries": entries}


def _functions(tree: ast.Module) -> Iterator[tuple[str, ast.FunctionDef]]:
    """A name that a file has twice gets its line."""
    seen = set()
    for name, node in _within(tree, ""):
        is_stub = isinstance(node.body[-1], ast.Expr) and isinstance(node.body[-1].value, ast.Constant)
        if not is_stub:
            yield f"{name}:{node.lineno}" if name in seen else name, node
            seen.add(name)


def _within(node: ast.AST, owner: str) -> Iterator[tuple[str, ast.FunctionDef]]:
    for child in ast.iter_child_nodes(node):
        name = f"{owner}{child.name}." if isinstance(child, ast.FunctionDef | ast.ClassDef) else owner
        if isinstance(child, ast.FunctionDef):
            yield name[:-1], child
        yield from _within(child, name)
