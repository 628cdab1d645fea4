"""Passes that change a case's form and not its meaning: into one operation a statement, and back for reading."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from fuzz.cases import syntax
from fuzz.reduction.proposal import Proposal, Subject
from harness import case

_MAX_LINE = 72
_OPERATIONS = (ast.Call, ast.BinOp, ast.Subscript, ast.Compare, ast.UnaryOp, ast.Attribute)
_SCOPES = (ast.Lambda, ast.ListComp, ast.DictComp, ast.SetComp, ast.GeneratorExp, ast.IfExp, ast.BoolOp)
_NOT_TENSORS = {"shape", "dtype", "device", "size", "dim", "ndim", "numel", "stride"}


def module_to_function(subject: Subject) -> Iterator[Proposal]:
    """`program = Net()` becomes a function over a global module, whose parts later passes can take away."""
    editor = subject.editor()
    instance, forward = case.definition(editor.tree, "program"), editor.program
    if isinstance(instance, ast.Assign) and forward and forward.args.args:
        next(block for block in syntax.blocks(editor.tree) if forward in block).remove(forward)
        syntax.rename(forward, {forward.args.args.pop(0).arg: "model"})
        if editor.drive:
            syntax.rename(editor.drive, {"program": "model"})
        forward.name, instance.targets = "program", [ast.Name("model", ast.Store())]
        editor.tree.body.insert(editor.tree.body.index(instance) + 1, forward)
        yield editor.text()


def name_inputs(subject: Subject) -> Iterator[Proposal]:
    """Gives every input a name, in `make_inputs` and in `drive`."""
    editor = subject.editor()
    if editor.inputs is None or editor.maker is None:
        return
    for position, item in enumerate(editor.inputs):
        if not isinstance(item, ast.Name):
            name = syntax.fresh_name(editor.tree)
            editor.maker.body.insert(-1, syntax.statement(f"{name} = {ast.unparse(item)}"))
            editor.inputs[position] = syntax.expression(name)
    are_named = editor.is_regular or editor.unpacks_inputs
    if editor.drive and not are_named and len(editor.drive.args.args) == 2 and editor.inputs:
        packed, stem = editor.drive.args.args[1].arg, syntax.fresh_name(editor.tree, "input")
        names = [f"{stem}_{k}" for k in range(len(editor.inputs))]

        def spell_out(node: ast.AST) -> ast.AST | None:
            match node:
                case ast.Subscript(value=ast.Name(id=name), slice=ast.Constant(value=int(k))) if name == packed:
                    return syntax.expression(names[k % len(names)])
                case ast.Call(args=[*_, ast.Starred(value=ast.Name(id=name))]) if name == packed:
                    node.args[-1:] = [syntax.expression(each) for each in names]
                case ast.Name(id=name) if name == packed:
                    return syntax.expression(f"({', '.join(names)},)")
            return None

        editor.drive.body = [syntax.rewrite(node, spell_out) for node in editor.drive.body]
        editor.drive.body.insert(0, syntax.statement(f"({', '.join(names)},) = {packed}"))
    yield editor.text()


def call_directly(subject: Subject) -> Iterator[Proposal]:
    """Where `drive` hands the program on, as to `checkpoint`, it hands on a lambda, whose call passes can edit."""
    for closes_over in (True, False):
        editor = subject.editor()
        if editor.drive is None or editor.program is None or not editor.drive.args.args:
            return
        run, count = editor.drive.args.args[0].arg, len(editor.program.args.args)
        stem = syntax.fresh_name(editor.tree, "p")
        takers = [n for n in ast.walk(editor.drive) if isinstance(n, ast.Call) and run in map(ast.unparse, n.args[:1])]
        for taker in takers:
            if closes_over and len(taker.args) == count + 1:
                taker.args = [syntax.expression(f"lambda: {run}({', '.join(map(ast.unparse, taker.args[1:]))})")]
            else:
                names = ", ".join(f"{stem}_{k}" for k in range(count))
                taker.args[0] = syntax.expression(f"lambda {names}: {run}({names})")
        if takers:
            yield editor.text()


def flatten(subject: Subject) -> Iterator[Proposal]:
    """Gives each nested operation of the program and its helpers a statement of its own."""
    editor = subject.editor()
    functions = [
        f for f in syntax.editable_functions(editor.tree) if f.name not in ("make_inputs", "drive", "__init__")
    ]
    modules = {name for n in editor.tree.body if isinstance(n, ast.Assign) and (name := case.bound_name(n))}
    variables = modules | {name for f in functions for name in syntax.local_names(f)} - {"ctx"}

    def hoist(node: ast.AST, before: list[ast.stmt], keep: bool) -> ast.AST:
        if isinstance(node, _SCOPES) or isinstance(getattr(node, "ctx", None), ast.Store):
            return node
        for part, value in ast.iter_fields(node):
            if isinstance(value, list):
                value[:] = [hoist(item, before, False) if isinstance(item, ast.AST) else item for item in value]
            elif isinstance(value, ast.AST):
                stays = part == "func" or isinstance(node, ast.Assign | ast.Expr)
                setattr(node, part, hoist(value, before, stays))
        if keep or not isinstance(node, _OPERATIONS):
            return node
        is_factory = isinstance(node, ast.Call) and syntax.reads(node) == ["torch"]
        mentions = {getattr(inner, "attr", None) for inner in ast.walk(node)}
        if not (is_factory or variables.intersection(syntax.reads(node))) or mentions & _NOT_TENSORS:
            return node
        name = f"{stem}_{len(variables)}"
        variables.add(name)
        before.append(ast.Assign([ast.Name(name, ast.Store())], node, lineno=0))
        return ast.Name(name, ast.Load())

    stem = syntax.fresh_name(editor.tree, f"h{len(subject.source)}_")
    for block in [block for function in functions for block in syntax.blocks(function)]:
        flat: list[ast.stmt] = []
        for node in block:
            if isinstance(node, ast.Assign | ast.Expr | ast.AugAssign | ast.Return):
                hoist(node, flat, True)
            flat.append(node)
        block[:] = flat
    yield editor.text()


def inline(subject: Subject) -> Iterator[Proposal]:
    """Writes a variable that only the next statement reads into that statement."""
    for number, function, node in subject.statements():
        editor, (_, block, position) = subject.at(number)
        name = case.bound_name(node)
        match block[position : position + 2]:
            case [ast.Assign(targets=[ast.Tuple() as names], value=value), ast.Return(value=ast.Tuple() as returned)]:
                if ast.unparse(names) == ast.unparse(returned):
                    block[position : position + 2] = [ast.Return(value)]
                    yield editor.text()
        if not (name and isinstance(node, ast.Assign) and position + 1 < len(block)):
            continue
        if function.name in ("make_inputs", "drive") or isinstance(user := block[position + 1], ast.AugAssign):
            continue
        everywhere = [n for n in ast.walk(function) if isinstance(n, ast.Name) and n.id == name]
        if len(everywhere) == 2 and name in syntax.reads(user) and not hasattr(user, "body"):
            merged = syntax.substitute(user, {name: node.value})
            if len(ast.unparse(merged)) <= _MAX_LINE and sum(isinstance(n, ast.Call) for n in ast.walk(merged)) <= 2:
                block[position : position + 2] = [merged]
                yield editor.text()


def rename(subject: Subject) -> Iterator[Proposal]:
    editor = subject.editor()
    editor.rename()
    yield editor.text()
