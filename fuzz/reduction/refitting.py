"""Keeps the rest of a case in step while a pass changes a shape, so that eager does not refuse the proposal."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from fuzz.cases import syntax
from fuzz.reduction.proposal import Pass, Proposal, Subject
from harness import case


def respell_size(program: ast.FunctionDef, size: int, smaller: int) -> None:
    """Rewrites a size wherever the program spells it: as a number, as parts that add up to it, or by unpacking."""
    read = {name for node in program.body for name in syntax.reads(node)}
    for node in reversed(list(ast.walk(program))):
        match node:
            case ast.Constant(value=int(value)) if value == size:
                node.value = smaller
            case ast.List(elts=parts) if 1 < len(parts) <= smaller and _total(parts) == size:
                node.elts = [ast.Constant(part) for part in [1] * (len(parts) - 1) + [smaller - len(parts) + 1]]
            case ast.Tuple(elts=pieces, ctx=ast.Store()) if len(pieces) == size:
                unread = [piece for piece in pieces if ast.unparse(piece) not in read]
                node.elts = [piece for piece in pieces if piece not in unread[smaller - size :]]


def _total(items: list[ast.expr]) -> int | None:
    numbers = [item.value for item in items if isinstance(item, ast.Constant) and type(item.value) is int]
    return sum(numbers) if len(numbers) == len(items) else None


def refitted(original: Pass) -> Pass:
    """The proposals of `original` that reshape an intermediate, with the inputs that must match it reshaped too."""

    def proposals(subject: Subject) -> Iterator[Proposal]:
        ties = _ties(subject)
        for proposal in original(subject) if ties else ():
            texts = (proposal,) if isinstance(proposal, str) else proposal
            fitted = tuple(_refit(Subject(text, subject.call), ties) for text in texts)
            if fitted != texts:
                yield fitted

    return proposals


def _ties(subject: Subject) -> dict[str, str]:
    """For a variable of `make_inputs`, the intermediate of the same shape that a statement combines it with."""
    editor = subject.editor()
    program, given = editor.program, editor.inputs
    if program is None or given is None or editor.drive or not editor.is_regular:
        return {}
    outer = dict(zip(syntax.parameters(program), map(ast.unparse, given), strict=True))
    ties: dict[str, str] = {}
    for node in program.body:
        shapes = {name: spec.shape for name in syntax.reads(node) if (spec := subject.spec(program, name))}
        for parameter in () if isinstance(node, ast.Return) else shapes.keys() & outer.keys():
            for name in (n for n in shapes if n not in outer and shapes[n] == shapes[parameter]):
                ties.setdefault(outer[parameter], name)
    return ties


def _refit(subject: Subject, ties: dict[str, str]) -> str:
    editor = subject.editor()
    assert editor.program and editor.maker
    changed = False
    for node in editor.maker.body:
        if isinstance(node, ast.Assign) and (name := case.bound_name(node)) in ties:
            spec, wanted = subject.spec(editor.maker, name), subject.spec(editor.program, ties[name])
            if spec and wanted and spec.shape != wanted.shape:
                node.value, changed = syntax.expression(spec.resized(wanted.shape).text()), True
    return editor.text() if changed else subject.source
