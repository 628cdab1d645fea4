"""The edits that these passes are made of. A node goes by its number in `ast.walk`."""

from __future__ import annotations

import ast
import itertools
import re
from typing import Any

from fuzz.cases import syntax
from fuzz.cases.editor import Editor
from fuzz.reduction.proposal import Subject

GRAPH_BREAK = "torch._dynamo.graph_break()"
ROLES = ("program", "make_inputs", "SETTINGS", "drive")


def at(subject: Subject, number: int) -> tuple[Editor, Any]:
    editor = subject.editor()
    return editor, next(itertools.islice(ast.walk(editor.tree), number, None))


def replacing(subject: Subject, number: int, body: list[ast.stmt]) -> str:
    editor, node = at(subject, number)
    before = bound(editor.tree)
    block = next(block for block in syntax.blocks(editor.tree) if node in block)
    block[block.index(node) : block.index(node) + 1] = body
    return without_users(editor, before)


def bound(tree: ast.AST) -> set[str]:
    names = {
        getattr(node, "name", None) or getattr(node, "arg", None)
        for node in ast.walk(tree)
        if not isinstance(node, ast.keyword)
    }
    return {name for name in names if name} | set(syntax.binds(tree))


def without_users(editor: Editor, before: set[str]) -> str:
    """Removes what reads a name that is no longer bound anywhere, and what reads those."""
    while lost := before - bound(editor.tree):
        before -= lost
        for block in list(syntax.blocks(editor.tree)):
            block[:] = [node for node in block if _survives(node, lost)]
    return editor.text()


def _survives(node: ast.stmt, lost: set[str]) -> bool:
    if isinstance(node, ast.Global | ast.Nonlocal):
        node.names = [name for name in node.names if name not in lost]
        return bool(node.names)
    for inner in syntax.own_nodes(node):
        if isinstance(inner, ast.Tuple) and isinstance(inner.ctx, ast.Load):
            inner.elts = [
                item for item in inner.elts if isinstance(item, ast.Tuple) or not lost.intersection(syntax.reads(item))
            ]
    if isinstance(node, ast.Return) and node.value and lost.intersection(syntax.reads(node.value)):
        node.value = None
    return not any(isinstance(inner, ast.Name) and inner.id in lost for inner in syntax.own_nodes(node))


def is_library(node: ast.expr, subject: Subject) -> bool:
    """A case that got hold of a module, or of something in it, could change it for all that run later."""
    text = ast.unparse(node)
    return bool(re.fullmatch(r"[\w.]+", text)) and f"import {text.partition('.')[0]}\n" in subject.source
