"""Passes that make straight-line code of a loop that the bug needs more than one round of."""

from __future__ import annotations

import ast
import copy
from collections.abc import Iterator

from fuzz.cases import syntax
from fuzz.reduction.proposal import Proposal, Subject

_ROUNDS = (2, 3)


def unroll(subject: Subject) -> Iterator[Proposal]:
    """A loop of the program over a range becomes its first few rounds, which other passes can cut one by one."""
    for number, function, node in subject.statements():
        match node:
            case ast.For(target=ast.Name(id=counter), iter=ast.Call(func=ast.Name(id="range"))):
                jumps = any(isinstance(inner, ast.Break | ast.Continue) for inner in ast.walk(node))
                for rounds in _ROUNDS if function.name == "program" and not jumps else ():
                    editor, (edited, block, position) = subject.at(number)
                    block[position : position + 1] = [
                        syntax.substitute(copy.deepcopy(inner), {counter: ast.Constant(count)})
                        for count in range(rounds)
                        for inner in node.body
                    ]
                    _bind_once(edited)
                    yield editor.text()


def _bind_once(function: ast.FunctionDef) -> None:
    """Gives each value a name of its own, as the other passes expect, and drops what only moves names around."""
    if any(hasattr(node, "body") for node in function.body):
        return
    stem, current = syntax.fresh_name(function, "round"), dict[str, str]()
    bound, body = set(syntax.parameters(function)), []
    for position, node in enumerate(function.body):
        if not isinstance(node, ast.Assign) or not syntax.binds(node):
            syntax.rename(node, current)
        else:
            syntax.rename(node.value, current)
            targets, values = (getattr(side, "elts", [side]) for side in (node.targets[0], node.value))
            if len(targets) == len(values) and all(isinstance(item, ast.Name) for item in targets + values):
                current |= {target.id: value.id for target, value in zip(targets, values, strict=True)}
                continue
            current |= {name: f"{stem}_{position}_{name}" if name in bound else name for name in syntax.binds(node)}
            bound.update(syntax.binds(node))
            for target in node.targets:
                syntax.rename(target, current)
        body.append(node)
    function.body = body
