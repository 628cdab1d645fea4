"""Passes on the lists, tuples and dicts that `make_inputs` builds."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Any

from fuzz.cases.editor import Editor
from fuzz.reduction.proposal import Proposal, Subject


def drop_items(subject: Subject) -> Iterator[Proposal]:
    for number, container in enumerate(_containers(subject.editor())):
        for position in reversed(range(len(_parts(container)[0]))):
            editor = subject.editor()
            for part in _parts(_containers(editor)[number]):
                del part[position]
            yield editor.text()


def _containers(editor: Editor) -> list[ast.expr]:
    """Not those that a call takes, which are the numbers or the shape of a tensor."""
    pending = [node.value for node in editor.maker.body if isinstance(node, ast.Assign)] if editor.maker else []
    found = []
    for node in pending:
        if parts := _parts(node):
            found.append(node)
            pending += [item.value if isinstance(item, ast.keyword) else item for item in parts[-1]]
    return found


def _parts(node: ast.expr) -> list[list[Any]]:
    """The lists in which each item has one place. The last has the values."""
    match node:
        case ast.List() | ast.Tuple():
            return [node.elts]
        case ast.Dict():
            return [node.keys, node.values]
        case ast.Call(args=[]) if ast.unparse(node.func).endswith(("dict", "Dict")):
            return [node.keywords]
    return []
