"""Passes that move a value to the plainest place in which it still shows the bug."""

from __future__ import annotations

import ast
import copy
import itertools
import re
from collections.abc import Iterator

from fuzz.cases import syntax
from fuzz.cases.editor import Editor
from fuzz.reduction.proposal import Proposal, Subject
from fuzz.reduction.python.edits import ROLES, at, is_library, replacing
from harness import case

_INTO_HOLDER = r"\.__closure__\[0\]\.cell_contents|\.__kwdefaults__\[.k.\]|\.\w+|\[[^\]]+\]|\(\)"


def open_closure(subject: Subject) -> Iterator[Proposal]:
    """Makes a global of a cell that the program closes over."""
    editor = subject.editor()
    match case.definition(editor.tree, "program"):
        case ast.Assign(value=ast.Call(func=ast.Name(id=name), args=given)) as made:
            if maker := case.function(editor.tree, name):
                cells = zip(syntax.parameters(maker), given, strict=False)
                body = [syntax.statement(f"{cell} = {ast.unparse(value)}") for cell, value in cells] + maker.body[:-1]
                editor.tree.body[editor.tree.body.index(made) : editor.tree.body.index(made) + 1] = body
                text = editor.text().replace("nonlocal ", "global ")
                for cell in syntax.parameters(maker)[:1]:
                    text = _with_global(text.replace("program.__closure__[0].cell_contents", cell), cell)
                yield text


def move_inside(subject: Subject) -> Iterator[Proposal]:
    """Makes a local variable of a default, a global or an argument."""
    editor = subject.editor()
    if (program := editor.program) and program.args.defaults:
        name, value = program.args.args.pop().arg, program.args.defaults.pop()
        program.body.insert(0, syntax.statement(f"{name} = {ast.unparse(value)}"))
        yield editor.text()
    for number, node in _assignments(subject):
        editor, moved = at(subject, number)
        program, name = editor.program, case.bound_name(node)
        if program is None or name == "x" or name not in syntax.reads(program):
            continue
        if moved in editor.tree.body:
            editor.tree.body.remove(moved)
        elif (
            editor.is_regular
            and moved in ast.walk(editor.maker or program)
            and name in (names := syntax.parameters(program))
        ):
            program.args.args[names.index(name)].arg = syntax.fresh_name(editor.tree)
        else:
            continue
        program.body = [copy.deepcopy(moved), *(each for each in program.body if ast.unparse(each) != f"global {name}")]
        yield editor.text()


def start_in_first_state(subject: Subject) -> Iterator[Proposal]:
    """What the caller assigns before its first call becomes the value that the name has from the start."""
    drive = subject.editor().drive
    for position, node in enumerate(
        itertools.takewhile(lambda each: "run" not in syntax.reads(each), drive.body if drive else ())
    ):
        editor = subject.editor()
        if not (isinstance(node, ast.Assign) and editor.drive and (name := case.bound_name(node))):
            continue
        outer = [*editor.tree.body, *(editor.maker.body if editor.maker else ())]
        first = next((each for each in outer if isinstance(each, ast.Assign) and case.bound_name(each) == name), None)
        if first:
            first.value = editor.drive.body.pop(position).value  # type: ignore[attr-defined]
            yield editor.text()
        elif name in syntax.declared_global(editor.tree):  # its first value has been deleted, since nothing read it
            editor.tree.body.insert(editor.tree.body.index(editor.drive), editor.drive.body.pop(position))
            yield editor.text()


def part_from_unread_inputs(subject: Subject) -> Iterator[Proposal]:
    """Renames what the caller assigns over an input that it never read, which lets that input go."""
    drive = subject.editor().drive
    for position, node in enumerate(drive.body if drive else ()):
        editor, name = subject.editor(), case.bound_name(node)
        assert drive and editor.drive
        is_input = any(ast.unparse(e).endswith("= inputs") and name in syntax.binds(e) for e in drive.body[:position])
        if is_input and not any(name in syntax.reads(each) for each in drive.body[: position + 1]):
            syntax.rename(ast.Module(editor.drive.body[position:], []), {name: syntax.fresh_name(editor.tree)})
            yield editor.text()


def free_attributes(subject: Subject) -> Iterator[Proposal]:
    """Makes a global of an attribute of the module that was the program."""
    for found in re.finditer(r"(?m)^        self\.([a-z]\d+) = (.*)\n", subject.source):
        name, text = found[1], subject.source.replace(found[0], "        pass\n")
        text = text.replace("\ndef program(", f"\n{name} = {found[2]}\ndef program(")
        yield Editor(_with_global(re.sub(rf"\b(model|program)\.{name}\b", name, text), name)).text()


def free_defaults(subject: Subject) -> Iterator[Proposal]:
    """Makes globals of the program's default arguments, which the caller reaches by their positions."""
    editor = subject.editor()
    if (program := editor.program) in editor.tree.body and program and (values := program.args.defaults):
        names = syntax.parameters(program)[len(program.args.args) - len(values) : len(program.args.args)]
        program.args.args, program.args.defaults = program.args.args[: -len(values)], []
        position = editor.tree.body.index(program)
        pairs = zip(names, values, strict=True)
        editor.tree.body[position:position] = [syntax.statement(f"{n} = {ast.unparse(v)}") for n, v in pairs]
        text = editor.text()
        for position, name in enumerate(names):
            text = _with_global(text.replace(f"program.__defaults__[{position}]", name), name)
        yield text


def take_out_of_holders(subject: Subject) -> Iterator[Proposal]:
    """`g = Box(2)`, used as `g.a`, becomes `g = 2`, also where the caller makes it again."""
    for number, node in _assignments(subject):
        name = case.bound_name(node)
        uses = re.compile(rf"\b{name}(?:{_INTO_HOLDER})")
        for value in _held(subject, node) if uses.search(subject.source) and not name.startswith("out") else ():
            text = replacing(subject, number, [ast.Assign(node.targets, value, lineno=0)])
            text = text.replace(f" {ast.unparse(node)}\n", f" {name} = {ast.unparse(value)}\n")
            yield _with_global(uses.sub(name, text), name)


def take_attributes_out_of_holders(subject: Subject) -> Iterator[Proposal]:
    """The same for `self.g = Box(2)`, where it matters that a module has it."""
    for number, node in enumerate(ast.walk(subject.editor().tree)):
        match node:
            case ast.Assign(targets=[ast.Attribute(value=ast.Name(id="self"), attr=name)]):
                uses = re.compile(rf"\.{name}(?:{_INTO_HOLDER})")
                for value in _held(subject, node) if uses.search(subject.source) else ():
                    yield uses.sub(f".{name}", replacing(subject, number, [ast.Assign(node.targets, value, lineno=0)]))


def _held(subject: Subject, node: ast.Assign) -> list[ast.expr]:
    called = {each.func for each in ast.walk(node) if isinstance(each, ast.Call)} | {node.value}
    inner = (each for each in ast.walk(node.value) if isinstance(each, ast.expr) and each not in called)
    whole = (each for each in inner if not isinstance(each, ast.Starred | ast.Slice | ast.FormattedValue))
    return [each for each in whole if not is_library(each, subject)][:8]


def _assignments(subject: Subject) -> list[tuple[int, ast.Assign]]:
    nodes = enumerate(ast.walk(subject.editor().tree))
    return [
        (k, node) for k, node in nodes if isinstance(node, ast.Assign) and case.bound_name(node) not in ("", *ROLES)
    ]


def _with_global(text: str, name: str) -> str:
    """Lets the program and its caller assign the name, if it is a global."""
    if not re.search(rf"^{name} = ", text, re.MULTILINE):
        return text
    for role in ("drive", "program"):
        head = re.search(rf"^def {role}\(.*\n(?=(?: .*\n)*? +{name} \S?= )", text, re.MULTILINE)
        if head and not re.match(rf" +global .*\b{name}\b", text[head.end() :]):
            text = f"{text[: head.end()]}    global {name}\n{text[head.end() :]}"
    return text
