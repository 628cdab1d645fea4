"""Cuts a long program down to one of its results, with no trial and error."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

from fuzz.cases import syntax
from fuzz.cases.editor import Editor
from fuzz.reduction.proposal import Subject
from fuzz.reduction.python.edits import GRAPH_BREAK, bound, without_users
from harness.verdict import Difference, root

_EVERYWHERE = {"x", "t", "k", "j", "self"}  # nearly every generated statement has these, so they tie none to another


def keep_relevant(subject: Subject, difference: Difference) -> Iterator[str]:
    """Keeps, in one step, only the calls and the statements that bear on the value, or on the line that raised."""
    where, failure = difference.place.subject, difference.failure
    for with_all in (False, True):  # the second time, with all earlier calls, and a graph break for what is left out
        editor = subject.editor()
        program, before = editor.program, bound(editor.tree)
        if program is None or syntax.final_return(program) is None:
            return
        names = _end_at(program, failure.lines) if failure else _return_only(editor, program, where)
        if not names:
            return
        if editor.drive and root(where) == "out":
            editor.drive.body = _leading_to_one_call(editor.drive, with_all)
        classes = {node.name for node in editor.tree.body if isinstance(node, ast.ClassDef)}
        variables, kept = before - _EVERYWHERE - classes, program.body[-1:]
        for node in reversed(program.body[1:-1]):
            text = ast.unparse(node)
            mentioned = {*variables & {*bound(node), *syntax.reads(node)}, *re.findall(r"self\.\w+", text)}
            is_needed = isinstance(node, ast.Global | ast.Nonlocal) or (failure and node is program.body[-2])
            if mentioned & names or is_needed:
                kept.insert(0, node)
                names |= mentioned
            elif with_all and ast.unparse(kept[0]) != GRAPH_BREAK:
                kept[:0] = [syntax.statement(GRAPH_BREAK), syntax.statement("t = x + 1")]
        program.body[1:] = kept
        yield without_users(editor, before)


def _end_at(program: ast.FunctionDef, lines: tuple[int, ...]) -> set[str]:
    """Returns the names in the statement that has one of these lines. A graph break may fail on any variable."""
    for position, node in reversed(list(enumerate(program.body[:-1]))):
        if any(node.lineno <= line <= (node.end_lineno or 0) for line in lines):
            program.body[position + 1 :] = [ast.Return(None)]
            return bound(program if "graph_break" in ast.unparse(node) else node) | set(syntax.reads(node))
    return set()


def _return_only(editor: Editor, program: ast.FunctionDef, where: str) -> set[str]:
    """Returns the names by which the program knows that value."""
    path = [int(k) for k in re.findall(r"\[(\d+)\]", where)]
    if root(where) != "out":
        program.body[-1] = ast.Return(None)
        arguments = [name for name in syntax.parameters(program) if name != "self"]
        return set(arguments[path[0] :][:1] if root(where) == "inputs" and path else [root(where)])
    for function in filter(None, (editor.drive, program)):
        last = syntax.final_return(function)
        if last and isinstance(last.value, ast.Tuple) and path and path[0] < len(last.value.elts):
            last.value = last.value.elts[path.pop(0)]
    return set(syntax.reads(program.body[-1]))


def _leading_to_one_call(drive: ast.FunctionDef, with_earlier: bool) -> list[ast.stmt]:
    """The first call, and the one whose result is returned, with what comes just before that."""
    calls = [k for k, node in enumerate(drive.body) if "run" in syntax.reads(node)]
    shown = [k for k in calls if set(syntax.binds(drive.body[k])) & set(syntax.reads(drive.body[-1]))]
    if len(shown) != 1:
        return drive.body
    previous = calls[0] if with_earlier else max([k for k in calls if k < shown[0]], default=calls[0])
    return [*drive.body[: calls[0] + 1], *drive.body[previous + 1 : shown[0] + 1], drive.body[-1]]
