"""Cases that are one small edit away from a failing one. Those that pass clear the code that they run."""

from __future__ import annotations

import ast
import itertools
from collections.abc import Iterator

from fuzz.cases import syntax
from fuzz.reduction import driver, forms, operators
from fuzz.reduction.proposal import Pass, Proposal, Subject
from fuzz.reduction.python import expressions
from harness import case

_PRIMITIVE = """\
import torch
def program(x): {}
def make_inputs(): return (torch.tensor([1.0, 2.0], requires_grad={}),)
"""
PLAINEST = (_PRIMITIVE.format("return x + 1", True), _PRIMITIVE.format("return x + 1", False))
WITHOUT_OUTPUT = _PRIMITIVE.format("t = x + 1", False)  # as a minimal case about Python may be


def neighbours(subject: Subject, is_python: bool) -> Iterator[str]:
    """Each kind of edit takes its turn, so that the first few are already unlike each other."""
    passes: tuple[Pass, ...] = (_other_constants, expressions.take_parts, operators.drop_arguments)
    if is_python:
        streams = [each(subject) for each in (*passes, *driver.PYTHON_CUTTING, *driver.PYTHON_SIMPLIFYING)]
    else:
        flat = Subject(_text(next(forms.flatten(subject), subject.source)), subject.call)
        streams = [each(subject) for each in passes] + [each(flat) for each in (*driver.CUTTING, *driver.SIMPLIFYING)]
    seen = {subject.source}
    for proposal in filter(None, itertools.chain.from_iterable(itertools.zip_longest(*streams))):
        if (text := _text(proposal)) not in seen:
            seen.add(text)
            yield text


def _text(proposal: Proposal) -> str:
    return proposal if isinstance(proposal, str) else proposal[0]


def _other_constants(subject: Subject) -> Iterator[Proposal]:
    tree = subject.editor().tree
    parts = (node for node in tree.body if case.bound_name(node) not in ("make_inputs", "SETTINGS"))
    for node in [inner for part in parts for inner in ast.walk(part) if isinstance(inner, ast.Constant)]:
        if isinstance(value := node.value, int | float):
            node.value = type(value)(value != 1)
            yield syntax.render(tree)
            node.value = value
