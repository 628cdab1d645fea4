"""Passes that take statements away: from the program, its helpers, its caller and its inputs."""

from __future__ import annotations

import ast
import copy
from collections.abc import Iterator
from dataclasses import replace

from fuzz.cases import syntax
from fuzz.cases.editor import remove_users
from fuzz.reduction.proposal import Proposal, Subject
from harness import case


def delete(subject: Subject) -> Iterator[Proposal]:
    for number, function, node in subject.statements():
        if function.name != "make_inputs" or not syntax.binds(node):
            editor, (function, block, position) = subject.at(number)
            returned = syntax.final_return(function)
            del block[position]
            remove_users(function, set(syntax.binds(node)))
            if function.name in ("program", "drive") or syntax.final_return(function) is returned:
                yield editor.text()


def bypass(subject: Subject) -> Iterator[Proposal]:
    """Hands one of a statement's operands to its users."""
    for number, function, node in subject.statements():
        made = syntax.binds(node) if isinstance(node, ast.Assign) else []
        operands = [name for name in syntax.reads(node) if name in syntax.local_names(function) and name != "run"]
        for operand in operands if made else ():
            for keep_effect in (False, True) if syntax.written(node) else (False,):
                editor, (edited, block, position) = subject.at(number)
                block[position : position + 1] = [ast.Expr(node.value)] * keep_effect  # type: ignore[attr-defined]
                syntax.rename(edited, dict.fromkeys(made, operand))
                yield editor.text()


def turn_into_inputs(subject: Subject) -> Iterator[Proposal]:
    """Replaces a statement by an argument that holds its value."""
    if not subject.editor().is_regular:
        return
    for number, function, node in subject.statements():
        made = syntax.binds(node) if isinstance(node, ast.Assign) and function.name == "program" else []
        values = [subject.values.get(("program", name)) for name in made]
        if len(made) == 1 and isinstance(values[0], int | float):
            editor, (edited, block, position) = subject.at(number)
            del block[position]
            syntax.substitute(edited, {made[0]: ast.Constant(values[0])})
            yield editor.text()
        elif made and all(specs := [subject.spec(function, name) for name in made]):
            if set(made) & set(syntax.parameters(function)):
                continue
            # Only a tensor that is not a leaf may be both tracked and written to.
            for suffix in ("", ".clone()") if any(spec and spec.requires_grad for spec in specs) else ("",):
                editor, (_, block, position) = subject.at(number)
                del block[position]
                for name, spec in zip(made, specs, strict=True):
                    assert spec and editor.maker
                    editor.add_input(name, spec.text())
                    if suffix:
                        leaf = case.bound_name(editor.maker.body[-2])
                        clone = syntax.statement(f"{leaf} = {leaf}_leaf{suffix}")
                        syntax.rename(editor.maker.body[-2], {leaf: f"{leaf}_leaf"})
                        editor.maker.body.insert(-1, clone)
                yield editor.text()


def turn_into_transposed_inputs(subject: Subject) -> Iterator[Proposal]:
    """Replaces a chain of statements or a helper, of which only the resulting layout matters, by one transpose."""
    original = subject.editor()
    for number, function, node in subject.statements() if original.is_regular else ():
        name = case.bound_name(node) if isinstance(node, ast.Assign) and function.name == "program" else None
        intermediates = set(syntax.local_names(function)) - set(syntax.parameters(function))
        is_chain = intermediates.intersection(syntax.reads(node)) or any(_helpers(original.tree, node))
        spec = subject.spec(function, name) if name and is_chain else None
        for dim in range(len(spec.shape) - 1) if spec else ():
            assert spec
            shape = list(spec.shape)
            shape[dim : dim + 2] = shape[dim + 1], shape[dim]
            editor, (_, block, position) = subject.at(number)
            given = syntax.fresh_name(editor.tree)
            editor.add_input(given, replace(spec, shape=tuple(shape)).text())
            block[position] = syntax.statement(f"{name} = {given}.transpose({dim}, {dim + 1})")
            yield editor.text()


def unwrap(subject: Subject) -> Iterator[Proposal]:
    """Replaces a `with`, a branch or a loop by what is in it."""
    for number, _, node in subject.statements():
        if not isinstance(node, ast.With | ast.If | ast.For | ast.While | ast.Try):
            continue
        for part in filter(None, (node.body, getattr(node, "orelse", None))):
            editor, (_, block, position) = subject.at(number)
            body = copy.deepcopy(part)
            if isinstance(node, ast.For) and isinstance(node.target, ast.Name):
                is_range = isinstance(node.iter, ast.Call) and syntax.callee(node.iter) == "range"
                first = syntax.expression("0" if is_range else f"({ast.unparse(node.iter)})[0]")
                body = [syntax.substitute(inner, {node.target.id: first}) for inner in body]
            block[position : position + 1] = body
            yield editor.text()


def inline_helpers(subject: Subject) -> Iterator[Proposal]:
    """Replaces a statement that uses a helper, through whatever transform, by the helper's body."""
    tree = subject.editor().tree
    for number, function, node in subject.statements():
        if not (isinstance(node, ast.Assign) and syntax.binds(node)):
            continue
        operands = [name for name in syntax.reads(node) if name in syntax.local_names(function)]
        for names, body in _helpers(tree, node) if operands else ():
            stem = syntax.fresh_name(tree, f"h{len(subject.source)}_")
            renamed = {name: f"{stem}_{name}" for inner in body for name in syntax.binds(inner)}
            renamed |= {name: operands[k % len(operands)] for k, name in enumerate(names)}
            holder = ast.Module([s for s in copy.deepcopy(body) if "ctx" not in syntax.reads(s)], [])
            syntax.rename(holder, renamed)
            if holder.body and isinstance(last := holder.body[-1], ast.Return) and last.value:
                holder.body[-1] = syntax.statement(f"{' = '.join(syntax.binds(node))} = {ast.unparse(last.value)}")
                yield subject.replacing(number, ast.unparse(holder))


def _helpers(tree: ast.Module, user: ast.stmt) -> Iterator[tuple[list[str], list[ast.stmt]]]:
    for node in ast.walk(user):
        if isinstance(node, ast.Lambda):
            yield syntax.parameters(node), [ast.Return(node.body)]
        helper = case.definition(tree, node.id) if isinstance(node, ast.Name) else None
        if isinstance(helper, ast.ClassDef):
            helper = next((n for n in helper.body if case.bound_name(n) == "forward"), None)
        if isinstance(helper, ast.FunctionDef) and syntax.can_be_inlined(tree, helper):
            yield [name for name in syntax.parameters(helper) if name not in ("ctx", "self")], helper.body
