"""The mutations. Each changes the syntax tree of a parent and gives the features it added, or raises `Rejected`."""

from __future__ import annotations

import ast
import re
from collections.abc import Sequence

from fuzz.generate import catalogue, eager
from fuzz.generate.builder import Builder, Step
from fuzz.generate.callers import write_drive
from fuzz.generate.choices import Choices
from fuzz.generate.eager import Rejected
from fuzz.generate.literals import kind
from fuzz.generate.mutation.parent import Parent, is_tolerant
from fuzz.generate.profile import Profile
from fuzz.generate.programs import describe, extend
from fuzz.generate.rendering import statements
from fuzz.generate.rules import Operator

# New statements of these families could fail, or change what the statements after them may rely on.
_NEVER = ("invalid", "random", "module")
_ONLY_LAST = ("metadata",)


def insert(parent: Parent, choices: Choices, profile: Profile, donor: str | None) -> set[str]:
    """Add one rule of the grammar, and return its results as well."""
    end = len(parent.statements)
    position = choices.between(0, end) if is_tolerant(parent.function) else end
    b, _ = parent.resume(choices, profile, position)
    barred = _NEVER + _ONLY_LAST * (position < end)
    sections = [section for section in catalogue.menu(profile) if section.family not in barred]
    if not sections:
        raise Rejected("the profile allows nothing to insert")
    delicate = b.sketch.delicate
    # A statement in the `return` runs after ours, and a caller may run all of them again.
    followed = position < end or parent.drive or not all(isinstance(item, ast.Name) for item in parent.returned)
    b.sketch.delicate = b.sketch.entangled = False
    b.sketch.effects = 0
    weights = [section.weight for section in sections]
    if not any(extend(b, choices.weighted(sections, weights)) for _ in range(5)) or b.sketch.fails:
        raise Rejected("no rule applies here")
    if followed and b.sketch.effects and delicate:
        raise Rejected("the change could upset a statement that runs later")
    if parent.drive and (b.sketch.delicate or b.sketch.entangled):
        raise Rejected("the caller may pass inputs for which the new statement is undefined")
    _place(parent, b, position, position)
    _also_return(parent, b.sketch.unused)
    return b.sketch.features


def replace(parent: Parent, choices: Choices, profile: Profile, donor: str | None) -> set[str]:
    """Compute one named result with another operator of the same shape and dtype."""
    body = parent.statements
    position = choices.between(0, len(body) - 1) if body else 0
    match body[position : position + 1]:
        case [ast.Assign(targets=[ast.Name(id=name)], value=value)]:
            pass
        case _:
            raise Rejected("not a plain assignment")
    later = ast.Module(parent.function.body[position + 1 :], [])
    b, _ = parent.resume(choices, profile, position)
    old = eager.tensors(b.evaluate(ast.unparse(value)))
    operands = b.mentioned(ast.unparse(value))
    if len(old) != 1 or not operands or not is_tolerant(later) or kind(old[0].dtype) in "ib":
        raise Rejected("later statements may rely on these values")
    b.sketch.unused = operands
    # A view in place of a copy could make a later write overlap its operand.
    barred = _NEVER + ("view", "noop") * parent.writes
    sections = [s for s in catalogue.menu(profile) if s.family not in barred and isinstance(s.rules[0], Operator)]
    b.sketch.delicate = False

    def substitute(b: Builder) -> None:
        section = choices.weighted(sections, [section.weight for section in sections])
        rule = section.draw(choices)
        if not isinstance(rule, Operator):
            raise Rejected("not one expression")
        rule(b)
        new = b[b.sketch.unused[-1]]
        if (new.shape, new.dtype) != (old[0].shape, old[0].dtype) or not b.sketch.body[-1].text.startswith(
            f"{b.sketch.unused[-1]} = "
        ):
            raise Rejected("another shape or dtype")
        if (parent.drive and b.sketch.delicate) or (parent.writes and len(b.aliases(b.sketch.unused[-1])) > 1):
            raise Rejected("not well defined in this program")
        b.note(f"family:{section.family}", f"op:{rule.name}")

    if not sections or not any(b.attempt(substitute) for _ in range(8)):
        raise Rejected("no operator fits")
    last = b.sketch.body[-1]
    b.sketch.body[-1] = Step(f"{name} = {last.text.split(' = ', 1)[1]}", last.code)
    _place(parent, b, position, position + 1)
    return b.sketch.features


def splice(parent: Parent, choices: Choices, profile: Profile, donor: str | None) -> set[str]:
    """Append a run of the donor's statements, which read this program's tensors in place of their own."""
    if donor is None:
        raise Rejected("no donor")
    body = Parent(donor).statements
    start = choices.between(0, len(body) - 1) if body else 0
    run = body[start : start + choices.between(1, 3)]
    end = len(parent.statements)
    b, _ = parent.resume(choices, profile, end)
    floats = [name for name, facts in b.sketch.facts.items() if kind(b[name].dtype) == "f" and not facts.special]
    renamed = {"torch": "torch"}
    for statement in run:
        if not is_tolerant(statement) or (b.scripted and re.search(r"grad|_dynamo|_foreach", ast.unparse(statement))):
            raise Rejected("the statement may rely on its own program")
        _transplant(b, parent, statement, renamed, floats)
    if not run:
        raise Rejected("the donor has no statements")
    _place(parent, b, end, end)
    _also_return(parent, b.sketch.unused)
    return b.sketch.features


def _transplant(b: Builder, parent: Parent, statement: ast.stmt, renamed: dict[str, str], floats: list[str]) -> None:
    names = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
    for node in names:
        if isinstance(node.ctx, ast.Load) or isinstance(statement, ast.AugAssign):
            if node.id not in renamed:
                renamed[node.id] = b.pick(floats)
            node.id = renamed[node.id]
    text = ast.unparse(statement)
    match statement:
        case ast.Assign(targets=[ast.Name(id=old)], value=value) if not re.search(r"\w_\(|out=", text):
            renamed[old] = b.let(ast.unparse(value))
        case ast.Assign(targets=[ast.Tuple(elts=items)], value=value) if not re.search(r"\w_\(|out=", text):
            olds = [ast.unparse(item) for item in items]
            renamed.update(zip(olds, b.unpack(ast.unparse(value), [b.name() for _ in olds]), strict=True))
        case (
            ast.AugAssign(target=ast.Name(id=target))
            | ast.Expr(value=ast.Call(func=ast.Attribute(value=ast.Name(id=target))))
        ) if target in b.sketch.facts and not (parent.drive or b.sketch.delicate):
            b.write(text, target)
        case _:
            raise Rejected("this statement cannot be moved")


def recall(parent: Parent, choices: Choices, profile: Profile, donor: str | None) -> set[str]:
    """Keep the program and call it in another way."""
    old = parent.drive
    if old:
        parent.tree.body.remove(old)
        if choices.chance(0.15):
            return {"caller:default"}
    b, given = parent.resume(choices, profile, len(parent.statements))
    if {"run", "inputs", "out", "first", "second", "quiet", "pool", "loss"}.intersection(b.sketch.parameters):
        raise Rejected("a parameter has a name that callers use")
    if len(given) != len(b.sketch.parameters):
        raise Rejected("only the old caller knows how to pass these inputs")
    outputs = []
    for item in parent.returned:
        value = b.evaluate(ast.unparse(item))
        pieces = value if isinstance(value, tuple) and len(parent.returned) == 1 and len(value) > 1 else [value]
        for piece in pieces:
            outputs.append(b.name("result"))
            b.namespace[outputs[-1]] = piece
        if isinstance(item, ast.Name) and item.id in b.sketch.facts:
            b.sketch.facts[outputs[-1]] = b.sketch.facts[item.id]
    caller, text = write_drive(describe(b, outputs, given))
    parent.tree.body += ast.parse(text).body
    return {f"caller:{caller}"}


def _place(parent: Parent, b: Builder, start: int, stop: int) -> None:
    """Put what the builder has added since `start` in place of the statements from `start` to `stop`."""
    parent.function.body[start:stop] = ast.parse(statements(b.sketch.body[start:])).body
    owner = next(at for at, node in enumerate(parent.tree.body) if parent.function in ast.walk(node))
    parent.tree.body[owner:owner] = ast.parse("\n".join(step.text for step in b.sketch.definitions[1:])).body
    parent.allow_breaks()


def _also_return(parent: Parent, names: Sequence[str]) -> None:
    old = parent.returned
    new = [name for name in dict.fromkeys(names) if name not in map(ast.unparse, old)]
    if not new:
        return
    if parent.drive and len(old) == 1 and parent.drive.args.args:
        _TakeFirstOutput(parent.drive.args.args[0].arg).visit(parent.drive)
    items = [*old, *(ast.Name(name) for name in new)]
    parent.function.body[len(parent.statements) :] = [ast.Return(ast.Tuple(items) if len(items) > 1 else items[0])]
    parent.function.returns = None


class _TakeFirstOutput(ast.NodeTransformer):
    """Lets a caller that was written for one output go on with that one."""

    def __init__(self, run: str) -> None:
        self.run = run

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        return ast.Subscript(node, ast.Constant(0)) if ast.unparse(node.func) == self.run else node
