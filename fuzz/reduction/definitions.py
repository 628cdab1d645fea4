"""Passes on the helpers and classes that a program uses."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

from fuzz.cases import syntax
from fuzz.reduction.proposal import Proposal, Subject
from harness import case

_ROLES = ("program", "make_inputs", "drive")


def drop_members(subject: Subject) -> Iterator[Proposal]:
    """Drops a method or an attribute of a class, such as a `jvp` that nothing calls."""
    for at, node in enumerate(subject.editor().tree.body):
        for position, member in enumerate(node.body) if isinstance(node, ast.ClassDef) else ():
            if case.bound_name(member) not in ("forward", "backward"):
                editor = subject.editor()
                members = editor.tree.body[at].body  # type: ignore[attr-defined]
                members[position : position + 1] = [ast.Pass()] * (len(members) == 1)
                yield editor.text()


def simplify_weights(subject: Subject) -> Iterator[Proposal]:
    """Global parameters lose their narrow or wide dtype, all at once with the inputs, and then their formulas."""
    if not re.search(r"(?m)^\w+ = torch\.nn\.Parameter\(", subject.source):
        return
    floats = "(double|half|bfloat16|float16|float64)"
    yield re.sub(rf"\.{floats}\(\)|\.to\(torch\.{floats}\)|, dtype=torch\.{floats}", "", subject.source)
    yield re.sub(r"\((torch\.arange\(\d+\.0\)[.\w(), ]*?) \* \d+ % \d+ [-+] [\d.]+\) / \d+", r"\1", subject.source)


def drop_unread_parameters(subject: Subject) -> Iterator[Proposal]:
    """Drops a helper's last parameter, and the last argument of each call that is the helper's or is handed it."""
    for at, node in enumerate(subject.editor().tree.body):
        if not isinstance(node, ast.FunctionDef) or node.name in _ROLES or node.args.defaults or node.decorator_list:
            continue
        if len(node.args.args) > 1 and all(node.args.args[-1].arg not in syntax.reads(part) for part in node.body):
            editor = subject.editor()
            editor.tree.body[at].args.args.pop()  # type: ignore[attr-defined]
            for call in (inner for inner in ast.walk(editor.tree) if isinstance(inner, ast.Call)):
                if node.name in map(ast.unparse, (call.func, *call.args[:-1])):
                    del call.args[-1:]
            yield editor.text()
