"""Passes that say the same thing in its one usual way, so that two routes to a bug end as one case."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from fuzz.cases import syntax
from fuzz.reduction import forms
from fuzz.reduction.proposal import Proposal, Subject
from harness import case


def free_submodules(subject: Subject) -> Iterator[Proposal]:
    """`model.layer` becomes a global of its own, if `__init__` makes it from nothing but globals."""
    editor = subject.editor()
    for instance in [node for node in editor.tree.body if isinstance(node, ast.Assign)]:
        for attribute, made in _attributes(editor.tree, instance).items():
            path, name = f"{case.bound_name(instance)}.{attribute}", syntax.fresh_name(editor.tree, "layer")
            calls = [n for n in ast.walk(editor.tree) if isinstance(n, ast.Call) and ast.unparse(n.func) == path]
            for call in calls:
                call.func = syntax.expression(name)
            if calls:
                own = syntax.statement(f"{name} = {ast.unparse(made)}")
                editor.tree.body.insert(editor.tree.body.index(instance), own)
                yield editor.text()


def _attributes(tree: ast.Module, instance: ast.Assign) -> dict[str, ast.expr]:
    if (maker := _method(tree, instance, "__init__")) is None:
        return {}
    return {
        target.attr: node.value
        for node in maker.body
        if isinstance(node, ast.Assign) and not set(syntax.reads(node.value)) & set(syntax.local_names(maker))
        for target in node.targets
        if isinstance(target, ast.Attribute)
    }


def _method(tree: ast.Module, instance: ast.stmt | None, name: str) -> ast.FunctionDef | None:
    """Of the case's own class from which this statement makes an instance."""
    made_of = syntax.reads(instance) if isinstance(instance, ast.Assign) else []
    classes = [found for read in made_of if isinstance(found := case.definition(tree, read), ast.ClassDef)]
    return next((m for found in classes for m in found.body if isinstance(m, ast.FunctionDef) and m.name == name), None)


def split_layers(subject: Subject) -> Iterator[Proposal]:
    """A call of a `Sequential` becomes a statement for each layer, and a layer without options its function."""
    for number, _, node in subject.statements():
        editor, (_, block, position) = subject.at(number)
        match node:
            case ast.Assign(targets=[ast.Name(id=result)], value=ast.Call(func=ast.Name(id=name), args=[operand])):
                definition = case.definition(editor.tree, name)
            case _:
                continue
        if not (isinstance(definition, ast.Assign) and isinstance(made := definition.value, ast.Call)):
            continue
        layers = made.args if syntax.callee(made) == "Sequential" else [made] * _is_bare(made)
        stem, value, calls = syntax.fresh_name(editor.tree, f"{name}_"), ast.unparse(operand), []
        for k, layer in enumerate(layers):
            if isinstance(layer, ast.Call) and _is_bare(layer):
                function = f"torch.nn.functional.{syntax.callee(layer).lower()}"
            else:
                function = f"{stem}_{k}"
                own = syntax.statement(f"{function} = {ast.unparse(layer)}")
                editor.tree.body.insert(editor.tree.body.index(definition), own)
            calls.append(syntax.statement(f"{stem}_{k}_out = {function}({value})"))
            value = f"{stem}_{k}_out"
        if calls:
            syntax.rename(calls[-1], {value: result})
            block[position : position + 1] = calls
            yield editor.text()


def _is_bare(layer: ast.Call) -> bool:
    return not (layer.args or layer.keywords) and ast.unparse(layer.func).startswith(("torch.nn.", "nn."))


def inline_modules(subject: Subject) -> Iterator[Proposal]:
    """A call of the case's own module becomes its `forward`. Other passes can then turn its state into inputs."""
    for number, _, node in subject.statements():
        tree = subject.editor().tree
        match node:
            case ast.Assign(targets=[result], value=ast.Call(func=ast.Name(id=name), args=operands, keywords=[])):
                instance = case.definition(tree, name)
            case _:
                continue
        forward = _method(tree, instance, "forward")
        if forward is None or len(forward.args.args) != len(operands) + 1:
            continue
        if (returned := syntax.final_return(forward)) is None or returned.value is None:
            continue
        own, *parameters = syntax.parameters(forward)
        stem = syntax.fresh_name(tree, f"{name}_")
        syntax.rename(forward, {own: name} | {local: f"{stem}_{local}" for local in syntax.local_names(forward)[1:]})
        lines = [f"{stem}_{p} = {ast.unparse(operand)}" for p, operand in zip(parameters, operands, strict=True)]
        lines += [*map(ast.unparse, forward.body[:-1]), f"{ast.unparse(result)} = {ast.unparse(returned.value)}"]
        inlined = Subject(subject.replacing(number, "\n".join(lines)), subject.call)
        yield from forms.flatten(inlined)


def select_pieces(subject: Subject) -> Iterator[Proposal]:
    """`a, b = x.unbind()` becomes `a = x[0]` and `b = x[1]`: views that are not made together."""
    for number, _, node in subject.statements():
        match node:
            case ast.Assign(
                targets=[ast.Tuple(elts=names)],
                value=ast.Call(func=ast.Attribute(value=whole, attr="unbind"), args=[], keywords=[]),
            ):
                lines = (f"{ast.unparse(name)} = {ast.unparse(whole)}[{k}]" for k, name in enumerate(names))
                yield subject.replacing(number, "\n".join(lines))


def detach_for_data(subject: Subject) -> Iterator[Proposal]:
    """Reading `x.data` becomes `x.detach()`, which differs only in that it shares the version counter."""
    for number, _, node in subject.statements():
        for inner in () if hasattr(node, "body") else ast.walk(node):
            if isinstance(inner, ast.Attribute) and inner.attr == "data" and isinstance(inner.ctx, ast.Load):
                inner.attr = "detach()"
                text = ast.unparse(node)
                inner.attr = "data"
                yield subject.replacing(number, text)


def merge_twin_inputs(subject: Subject) -> Iterator[Proposal]:
    """A tensor that is given twice is used under one of its names."""
    editor = subject.editor()
    given = [ast.unparse(item) for item in editor.inputs or ()]
    user = editor.drive or editor.program
    if user and editor.is_regular and len(set(given)) < len(given) and (editor.unpacks_inputs or not editor.drive):
        names = syntax.binds(user.body[0]) if editor.drive else syntax.parameters(user)
        for node in user.body[1:] if editor.drive else user.body:
            syntax.rename(node, {name: names[given.index(item)] for name, item in zip(names, given, strict=True)})
        yield editor.text()


def move_views_inside(subject: Subject) -> Iterator[Proposal]:
    """An input that is a view becomes its base, and the program takes the view."""
    for number, function, node in subject.statements():
        editor, (_, block, position) = subject.at(number)
        inputs = [ast.unparse(item) for item in editor.inputs or ()]
        name = case.bound_name(node)
        if function.name != "make_inputs" or inputs.count(name) != 1 or not isinstance(node, ast.Assign):
            continue
        bases = [read for read in syntax.reads(node) if read in syntax.local_names(function)]
        copies = any(isinstance(n, ast.BinOp) or getattr(n, "attr", "") == "clone" for n in ast.walk(node))
        parameters = syntax.parameters(editor.program) if editor.program and editor.is_regular else []
        if len(bases) != 1 or bases[0] in (name, ast.unparse(node.value)) or copies or len(parameters) != len(inputs):
            continue
        assert editor.program
        parameter, view = parameters[inputs.index(name)], syntax.fresh_name(editor.tree)
        block[position] = syntax.statement(f"{name} = {bases[0]}")
        for later in editor.program.body:
            syntax.rename(later, {parameter: view})
        syntax.rename(node.value, {bases[0]: parameter})
        editor.program.body.insert(0, syntax.statement(f"{view} = {ast.unparse(node.value)}"))
        yield editor.text()


def hoist_inputs(subject: Subject) -> Iterator[Proposal]:
    """The tensors that `drive` makes before anything else are made in `make_inputs`, where inputs belong."""
    editor, original = subject.editor(), subject.editor()
    if editor.drive is None or original.drive is None or not editor.is_regular:
        return
    run, packed = syntax.parameters(editor.drive)[:2]
    bound = [name for node in editor.drive.body for name in syntax.binds(node)]
    moved = False
    for node, twin in zip(list(editor.drive.body), original.drive.body, strict=True):
        name = case.bound_name(twin)
        if packed in syntax.reads(node):
            continue
        if not isinstance(node, ast.Assign) or run in syntax.reads(node) or syntax.written(node):
            break
        if bound.count(name) != 1 or not subject.spec(original.drive, name):
            break
        editor.hoist(node)
        moved = True
    if moved:
        yield editor.text()
