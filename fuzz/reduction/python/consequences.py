"""Passes that look behind an error in a case's own code, or a wrong result, for the value that first went wrong."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from fuzz.cases import syntax
from fuzz.reduction.proposal import Proposal, Subject
from fuzz.reduction.python.edits import bound, is_library, without_users


def bind_beforehand(subject: Subject) -> Iterator[Proposal]:
    """A variable that a wrong turn leaves unbound then shows that turn by its value."""
    program = subject.editor().program
    for position, node in enumerate(program.body if program else ()):
        editor = subject.editor()
        assert editor.program
        earlier = {*syntax.parameters(editor.program), *syntax.binds(ast.Module(editor.program.body[:position], []))}
        names = [name for name in syntax.binds(node) if name not in earlier]
        if names and isinstance(node, ast.Try | ast.With | ast.If | ast.For | ast.While | ast.Match):
            editor.program.body[position:position] = [syntax.statement(f"{name} = 'unset'") for name in names]
            yield editor.text()


def return_parts(subject: Subject) -> Iterator[Proposal]:
    """Ends the program at one of its statements, with one of the values that this uses."""
    program = subject.editor().program
    for position, node in list(enumerate(program.body if program else ()))[1:]:
        nodes = list(syntax.own_nodes(node))
        called = {each.func for each in nodes if isinstance(each, ast.Call)}
        reads = (
            each for each in nodes if isinstance(each, ast.Name | ast.Attribute | ast.Subscript | ast.Call | ast.Dict)
        )
        values = (each for each in reads if isinstance(getattr(each, "ctx", ast.Load()), ast.Load))
        for text in dict.fromkeys(ast.unparse(v) for v in values if v not in called and not is_library(v, subject)):
            editor = subject.editor()
            assert editor.program
            before = bound(editor.tree)
            editor.program.body[position:] = [syntax.statement(f"return {text}")]
            yield without_users(editor, before)
