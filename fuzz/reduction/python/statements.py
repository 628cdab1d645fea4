"""Passes on the statements of a Python case, and on the lists of things in them."""

from __future__ import annotations

import ast
import copy
import itertools
import re
from collections.abc import Iterator

from fuzz.cases import syntax
from fuzz.cases.editor import Editor
from fuzz.reduction.proposal import Proposal, Subject
from fuzz.reduction.python.edits import ROLES, at, bound, replacing, without_users
from harness import case

_LISTS = "elts keys args keywords handlers cases decorator_list bases items ifs".split()
_NUMBERED = re.compile(r"\b(?:(?:[A-Za-z]|out|old)\d+|h\d+_\w+)\b")  # the latter come from the passes on tensors


def delete_runs(subject: Subject) -> Iterator[Proposal]:
    """Deletes halves of a block, then quarters, and so on down to single statements, with all that needs them."""
    sizes = [len(block) for block in _blocks(subject.editor())]
    for number, size in enumerate(sizes):
        for share in (2, 4, 8, None):
            width = size // share if share else 1
            for start in reversed(range(0, size, width)) if width > (share is not None) else ():
                editor = subject.editor()
                block, before = _blocks(editor)[number], bound(editor.tree)
                run = [node for node in block[start : start + width] if not _is_fixed(node, block, editor, width)]
                if run:
                    block[:] = [node for node in block if node not in run]
                    yield without_users(editor, before)


def _blocks(editor: Editor) -> list[list[ast.stmt]]:
    """The caller's first, since each call that goes makes all later checks cheaper."""
    first = [function.body for function in (editor.drive, editor.program) if function]
    return first + [block for block in syntax.blocks(editor.tree) if not any(block is each for each in first)]


def _is_fixed(node: ast.stmt, block: list[ast.stmt], editor: Editor, width: int) -> bool:
    """Without any operator, Dynamo leaves a function alone. So a program's first statement goes only by itself."""
    if editor.program and block is editor.program.body:
        returned = next((each for each in block if isinstance(each, ast.Return)), None)
        return node is returned or (node is block[0] and width > 1) or isinstance(node, ast.Pass)
    if editor.drive and block is editor.drive.body:
        return node is block[-1] or isinstance(node, ast.Global) or ast.unparse(node).endswith("= inputs")
    is_input = editor.maker is not None and block is editor.maker.body
    return is_input or case.bound_name(node) in ROLES or isinstance(node, ast.Import | ast.Pass)


def drop_items(subject: Subject) -> Iterator[Proposal]:
    """Drops half of a long display or call, or one of its items; or a handler, a decorator, a base or a parameter."""
    for number, node in enumerate(ast.walk(subject.editor().tree)):
        for part in _LISTS:
            items = getattr(node, part, None) if not isinstance(node, ast.pattern) else None
            count = len(items) if isinstance(items, list) else 0
            halves = [slice(count // 2, None), slice(count // 2)] * (count > 3)
            for dropped in [*halves, *(slice(k, k + 1) for k in reversed(range(count)))]:
                editor, edited = at(subject, number)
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
                editor, edited = at(subject, number)
                setattr(edited, part, None)
                yield editor.text()


def drop_idle_constructors(subject: Subject) -> Iterator[Proposal]:
    """Drops the arguments of a class whose `__init__` reads none, and an `__init__` that does nothing."""
    for number, node in enumerate(ast.walk(subject.editor().tree)):
        for position, init in enumerate(node.body if isinstance(node, ast.ClassDef) else ()):
            if not (isinstance(init, ast.FunctionDef) and init.name == "__init__"):
                continue
            is_idle, given = isinstance(init.body[0], ast.Pass), set(syntax.parameters(init)[1:])
            if is_idle or (given and given.isdisjoint(syntax.reads(init))):
                editor, edited = at(subject, number)
                del edited.body[position].args.args[1:], edited.body[position].args.defaults[:]
                if is_idle:
                    edited.body[position] = ast.Pass()
                for call in ast.walk(editor.tree):
                    if isinstance(call, ast.Call) and ast.unparse(call.func) == edited.name:
                        call.args, call.keywords = [], []
                yield editor.text()


def unwrap(subject: Subject) -> Iterator[Proposal]:
    """Replaces a compound statement by one of its blocks."""
    for number, node in enumerate(ast.walk(subject.editor().tree)):
        is_compound = isinstance(node, ast.If | ast.For | ast.While | ast.With | ast.Try | ast.Match)
        for block in syntax.blocks(node) if is_compound else ():
            body = copy.deepcopy(block)
            if isinstance(node, ast.For):
                body.insert(0, syntax.statement(f"{ast.unparse(node.target)} = [*{ast.unparse(node.iter)}][0]"))
            yield replacing(subject, number, body)


def inline_calls(subject: Subject) -> Iterator[Proposal]:
    """Replaces a call by the body of a function or a method, if that makes the case shorter."""
    nodes = list(ast.walk(tree := subject.editor().tree))
    helpers = [node for node in nodes if isinstance(node, ast.FunctionDef) and node.name not in ROLES]
    helpers = [helper for helper in helpers if syntax.can_be_inlined(tree, helper)]
    returned = [helper for helper in helpers if any(helper in other.body for other in helpers)]
    for number, node in enumerate(nodes):
        is_simple = isinstance(node, ast.Assign | ast.Expr | ast.Return)
        calls = [inner for inner in ast.walk(node) if isinstance(inner, ast.Call)] if is_simple else []
        for call, helper in itertools.product(calls, helpers):
            by_another_name = helper in returned and ast.unparse(call.func) in syntax.binds(nodes[0])
            if (syntax.callee(call) == helper.name or by_another_name) and node not in ast.walk(helper):
                text = _without_unused(replacing(subject, number, _inlined(node, call, helper)), helper.name)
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


def rename(subject: Subject) -> Iterator[Proposal]:
    """Numbered names become the first free letters, and the caller's are counted from one."""
    source, own = subject.source, bound(subject.editor().tree)
    numbered = [name for name in dict.fromkeys(_NUMBERED.findall(source)) if name in own]
    taken, names = set(re.findall(r"(?<![\w.\"'])\w+", source)) - set(numbered), dict[str, str]()
    for name in numbered:
        letters = "ABCDEFG" if name[0].isupper() else "fghpqr" if f"def {name}(" in source else "abcdemnuvwyz"
        wanted = [f"{name[:3]}{k}" for k in range(1, 99)] if name[:3] in ("out", "old") else letters
        names[name] = next((new for new in wanted if new not in taken), name)
        taken.add(names[name])
    yield re.sub(r"\w+", lambda word: names.get(word[0], word[0]), source)
