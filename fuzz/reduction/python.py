"""Passes for a case whose bug may lie in its Python. They know no tensors, and work on any statement or expression."""

from __future__ import annotations

import ast
import copy
import itertools
import re
from collections.abc import Iterator
from typing import Any

from fuzz.cases import syntax
from fuzz.cases.editor import Editor
from fuzz.reduction.proposal import Proposal, Subject
from harness import case
from harness.verdict import root

_ROLES = ("program", "make_inputs", "SETTINGS", "drive")


def keep_relevant(subject: Subject, where: str) -> Iterator[str]:
    """Keeps, in one step, only the calls and the statements that bear on the value at `where`."""
    for with_all in (False, True):  # the second time, with the graph breaks and all earlier calls
        editor, path = subject.editor(), [int(k) for k in re.findall(r"\[(\d+)\]", where)]
        program, drive, before = editor.program, editor.drive, bound(editor.tree)
        if program is None or (returned := syntax.final_return(program)) is None:
            return
        if root(where) == "out":
            for function in filter(None, (drive, program)):
                last = syntax.final_return(function)
                if last and isinstance(last.value, ast.Tuple) and path and path[0] < len(last.value.elts):
                    last.value = last.value.elts[path.pop(0)]
            names = set(syntax.reads(returned))
            if drive:
                drive.body = _leading_to_one_call(drive, with_all)
        else:
            is_input = root(where) == "inputs" and path
            names, returned.value = set(syntax.parameters(program)[path[0] :][:1] if is_input else [root(where)]), None
        kept = program.body[-1:]
        variables = (
            before - {"x", "t", "k", "j", "self"} - {n.name for n in editor.tree.body if isinstance(n, ast.ClassDef)}
        )
        for node in reversed(program.body[1:-1]):
            mentioned = (bound(node) | set(syntax.reads(node))) & variables | set(
                re.findall(r"self\.\w+", ast.unparse(node))
            )
            if (
                mentioned & names
                or isinstance(node, ast.Global | ast.Nonlocal)
                or (with_all and "graph_break" in ast.unparse(node))
            ):
                kept.insert(0, node)
                names |= mentioned
        program.body[1:] = kept
        yield without_users(editor, before)


def _leading_to_one_call(drive: ast.FunctionDef, with_earlier: bool) -> list[ast.stmt]:
    """The first call, and the one whose result is returned, with what comes just before that."""
    calls = [k for k, node in enumerate(drive.body) if "run" in syntax.reads(node)]
    shown = [k for k in calls if set(syntax.binds(drive.body[k])) & set(syntax.reads(drive.body[-1]))]
    if len(shown) != 1:
        return drive.body
    previous = calls[0] if with_earlier else max([k for k in calls if k < shown[0]], default=calls[0])
    return [*drive.body[: calls[0] + 1], *drive.body[previous + 1 : shown[0] + 1], drive.body[-1]]


def delete_runs(subject: Subject) -> Iterator[Proposal]:
    """Deletes halves of a block, then quarters, and so on down to single statements, with all that needs them."""
    sizes = [len(block) for block in _blocks(subject.editor())]
    for share in (2, 4, 8, None):
        for number, size in enumerate(sizes):
            width = size // share if share else 1
            for start in reversed(range(0, size, width)) if width > (share is not None) else ():
                editor = subject.editor()
                block, before = _blocks(editor)[number], bound(editor.tree)
                run = [node for node in block[start : start + width] if not _is_fixed(node, block, editor, width)]
                if run:
                    block[:] = [node for node in block if node not in run]
                    yield without_users(editor, before)


def drop_items(subject: Subject) -> Iterator[Proposal]:
    """Drops half of a long display or call, or one of its items; or a handler, a decorator, a base or a parameter."""
    for number, node in enumerate(ast.walk(subject.editor().tree)):
        for part in (
            "elts",
            "keys",
            "args",
            "keywords",
            "handlers",
            "cases",
            "decorator_list",
            "bases",
            "items",
            "ifs",
        ):
            items = getattr(node, part, None)
            count = len(items) if isinstance(items, list) else 0
            halves = [slice(count // 2, None), slice(count // 2)] * (count > 3)
            for dropped in [*halves, *(slice(k, k + 1) for k in reversed(range(count)))]:
                editor, edited = _at(subject, number)
                before = bound(editor.tree)
                if isinstance(edited, ast.arguments):
                    padded = [None] * (len(edited.posonlyargs) + count - len(edited.defaults)) + edited.defaults
                    own = padded[len(edited.posonlyargs) :]
                    del own[dropped]
                    edited.defaults = [each for each in padded[: len(edited.posonlyargs)] + own if each]
                for each in (part, "values") if part == "keys" else (part,):
                    del getattr(edited, each)[dropped]
                if not isinstance(edited, ast.With) or edited.items:
                    yield without_users(editor, before)


def drop_starred_parameters(subject: Subject) -> Iterator[Proposal]:
    for number, node in enumerate(ast.walk(subject.editor().tree)):
        for part in ("vararg", "kwarg"):
            if getattr(node, part, None):
                editor, edited = _at(subject, number)
                setattr(edited, part, None)
                yield editor.text()


def unwrap(subject: Subject) -> Iterator[Proposal]:
    """Replaces a compound statement by one of its blocks."""
    for number, node in enumerate(ast.walk(subject.editor().tree)):
        is_compound = isinstance(node, ast.If | ast.For | ast.While | ast.With | ast.Try | ast.Match)
        for block in syntax.blocks(node) if is_compound else ():
            body = copy.deepcopy(block)
            if isinstance(node, ast.For):
                body.insert(0, syntax.statement(f"{ast.unparse(node.target)} = [*{ast.unparse(node.iter)}][0]"))
            yield _replacing(subject, number, body)


def inline_calls(subject: Subject) -> Iterator[Proposal]:
    """Replaces a call by the body of a function or a method, if that makes the case shorter."""
    nodes = list(ast.walk(subject.editor().tree))
    helpers = [node for node in nodes if isinstance(node, ast.FunctionDef) and node.name not in _ROLES]
    returned = [helper for helper in helpers if any(helper in other.body for other in helpers)]
    for number, node in enumerate(nodes):
        is_simple = isinstance(node, ast.Assign | ast.Expr | ast.Return)
        calls = [inner for inner in ast.walk(node) if isinstance(inner, ast.Call)] if is_simple else []
        for call, helper in itertools.product(calls, helpers):
            by_another_name = helper in returned and ast.unparse(call.func) in syntax.binds(nodes[0])
            if (syntax.callee(call) == helper.name or by_another_name) and node not in ast.walk(helper):
                text = _without_unused(_replacing(subject, number, _inlined(node, call, helper)), helper.name)
                if len(text) < len(subject.source):
                    yield text


def _without_unused(source: str, name: str) -> str:
    editor = Editor(source)
    for block in list(syntax.blocks(editor.tree)) if len(re.findall(rf"\b{name}\b", source)) == 1 else ():
        block[:] = [node for node in block if case.bound_name(node) != name]
    return editor.text()


def _inlined(statement: ast.AST, call: ast.Call, helper: ast.FunctionDef) -> list[ast.stmt]:
    names = [name for name in syntax.parameters(helper) if name != "self"]
    given = zip(names, map(ast.unparse, call.args), strict=False)
    body = [syntax.statement(f"{name} = {text}") for name, text in given if name != text and text[0] != "*"]
    body += [inner for inner in copy.deepcopy(helper.body) if not isinstance(inner, ast.Nonlocal)]
    result = "None"
    if returned := syntax.final_return(helper):
        result = ast.unparse(returned).removeprefix("return")
        del body[-1]
    return [*body, syntax.statement(ast.unparse(statement).replace(ast.unparse(call), f"({result})", 1))]


def move_inside(subject: Subject) -> Iterator[Proposal]:
    """Makes a local variable of a global or an argument, and a global of a cell that the program closes over."""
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
    editor = subject.editor()
    if (program := editor.program) and program.args.defaults:
        name, value = program.args.args.pop().arg, program.args.defaults.pop()
        program.body.insert(0, syntax.statement(f"{name} = {ast.unparse(value)}"))
        yield editor.text()
    for number, node in _assignments(subject):
        editor, moved = _at(subject, number)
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
        outer = [*editor.tree.body, *(editor.maker.body if editor.maker else ())]
        for first in outer if isinstance(node, ast.Assign) and editor.drive else ():
            if isinstance(first, ast.Assign) and case.bound_name(first) == case.bound_name(node) != "":
                first.value = editor.drive.body.pop(position).value  # type: ignore[attr-defined, union-attr]
                yield editor.text()
                break


def free_attributes(subject: Subject) -> Iterator[Proposal]:
    """Makes a global of an attribute of the module that was the program."""
    for found in re.finditer(r"(?m)^        self\.([a-z]\d+) = (.*)\n", subject.source):
        name, text = found[1], subject.source.replace(found[0], "        pass\n")
        text = text.replace("\ndef program(", f"\n{name} = {found[2]}\ndef program(")
        yield Editor(_with_global(re.sub(rf"\b(model|program)\.{name}\b", name, text), name)).text()


def take_out_of_holders(subject: Subject) -> Iterator[Proposal]:
    """`g = Box(2)`, used as `g.a`, becomes `g = 2`."""
    for number, node in _assignments(subject):
        name = case.bound_name(node)
        path = r"\.__closure__\[0\]\.cell_contents|\.__kwdefaults__\[.k.\]|\.\w+|\[[^\]]+\]|\(\)"
        uses = re.compile(rf"\b{name}(?:{path})")
        called = {each.func for each in ast.walk(node) if isinstance(each, ast.Call)} | {node.value}
        inner = [each for each in ast.walk(node.value) if isinstance(each, ast.expr) and each not in called]
        inner = [
            each
            for each in inner
            if not is_library(each, subject) and not isinstance(each, ast.Starred | ast.Slice | ast.FormattedValue)
        ]
        for value in inner[:8] if uses.search(subject.source) and not name.startswith("out") else ():
            text = _replacing(subject, number, [ast.Assign(node.targets, value, lineno=0)])
            yield _with_global(uses.sub(name, text), name)


def rename(subject: Subject) -> Iterator[Proposal]:
    """Numbered names become the first free letters, and the caller's are counted from one."""
    source, own = subject.source, bound(subject.editor().tree)
    numbered = [name for name in dict.fromkeys(re.findall(r"\b(?:[A-Za-z]|out|old)\d+\b", source)) if name in own]
    taken, names = set(re.findall(r"(?<![\w.\"'])\w+", source)) - set(numbered), dict[str, str]()
    for name in numbered:
        letters = "ABCDEFG" if name[0].isupper() else "fghpqr" if f"def {name}(" in source else "abcdemnuvwyz"
        wanted = [f"{name[:3]}{k}" for k in range(1, 99)] if name[:3] in ("out", "old") else letters
        names[name] = next((new for new in wanted if new not in taken), name)
        taken.add(names[name])
    yield re.sub(r"\w+", lambda word: names.get(word[0], word[0]), source)


def is_library(node: ast.expr, subject: Subject) -> bool:
    """A case that got hold of a module, or of something in it, could change it for all that run later."""
    text = ast.unparse(node)
    return bool(re.fullmatch(r"[\w.]+", text)) and f"import {text.partition('.')[0]}\n" in subject.source


def _blocks(editor: Editor) -> list[list[ast.stmt]]:
    """The caller's first, since each call that goes makes all later checks cheaper."""
    first = [function.body for function in (editor.drive, editor.program) if function]
    return first + [block for block in syntax.blocks(editor.tree) if not any(block is each for each in first)]


def _is_fixed(node: ast.stmt, block: list[ast.stmt], editor: Editor, width: int) -> bool:
    """Without any operator, Dynamo leaves a function alone. So a program's first statement goes only by itself."""
    if (
        editor.program
        and block is editor.program.body
        and (node is syntax.final_return(editor.program) or (node is block[0] and width > 1))
    ):
        return True
    if editor.drive and block is editor.drive.body:
        return node is block[-1] or isinstance(node, ast.Global) or ast.unparse(node).endswith("= inputs")
    return (
        case.bound_name(node) in _ROLES
        or isinstance(node, ast.Import | ast.Pass)
        or bool(editor.maker and block is editor.maker.body)
    )


def bound(tree: ast.AST) -> set[str]:
    names = {
        getattr(node, "name", None) or getattr(node, "arg", None)
        for node in ast.walk(tree)
        if not isinstance(node, ast.keyword)
    }
    return {name for name in names if name} | set(syntax.binds(tree))


def without_users(editor: Editor, before: set[str]) -> str:
    """Removes what reads a name that is no longer bound anywhere, and what reads those."""
    while lost := before - bound(editor.tree):
        before -= lost
        for block in list(syntax.blocks(editor.tree)):
            block[:] = [node for node in block if _survives(node, lost)]
    return editor.text()


def _survives(node: ast.stmt, lost: set[str]) -> bool:
    if isinstance(node, ast.Global | ast.Nonlocal):
        node.names = [name for name in node.names if name not in lost]
        return bool(node.names)
    for inner in syntax.own_nodes(node):
        if isinstance(inner, ast.Tuple) and isinstance(inner.ctx, ast.Load):
            inner.elts = [
                item for item in inner.elts if isinstance(item, ast.Tuple) or not lost.intersection(syntax.reads(item))
            ]
    if isinstance(node, ast.Return) and node.value and lost.intersection(syntax.reads(node.value)):
        node.value = None
    return not any(isinstance(inner, ast.Name) and inner.id in lost for inner in syntax.own_nodes(node))


def _assignments(subject: Subject) -> list[tuple[int, ast.Assign]]:
    nodes = enumerate(ast.walk(subject.editor().tree))
    return [
        (k, node) for k, node in nodes if isinstance(node, ast.Assign) and case.bound_name(node) not in ("", *_ROLES)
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


def _at(subject: Subject, number: int) -> tuple[Editor, Any]:
    editor = subject.editor()
    return editor, next(itertools.islice(ast.walk(editor.tree), number, None))


def _replacing(subject: Subject, number: int, body: list[ast.stmt]) -> str:
    editor, node = _at(subject, number)
    before = bound(editor.tree)
    block = next(block for block in syntax.blocks(editor.tree) if node in block)
    block[block.index(node) : block.index(node) + 1] = body
    return without_users(editor, before)
