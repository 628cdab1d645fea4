"""Passes on what surrounds the statements: the settings, the caller and the outputs."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from fuzz.cases import syntax
from fuzz.cases.editor import Editor, drop_dead_assignments, remove_users
from fuzz.reduction.proposal import Proposal, Subject
from harness import case

_PLAINER = {"export.decompose": "export.functional", "export.batch": "dynamic"}


def drop_settings(subject: Subject) -> Iterator[Proposal]:
    settings = case.settings(subject.editor().tree)
    is_written = case.definition(subject.editor().tree, "SETTINGS")  # another pass may have emptied it
    for dropped in [set(settings), *({key} for key in settings if len(settings) > 1)] if is_written else ():
        yield without_settings(subject.source, dropped)
    for key, passes in settings.items():  # the opt-in fusions are many under one key
        names = list(passes) if isinstance(passes, dict) else []
        for size in dict.fromkeys(size for size in (len(names) // 2, len(names) // 4, 1) if 0 < size < len(names)):
            for at in range(0, len(names), size):
                kept = {name: passes[name] for name in names[:at] + names[at + size :]}
                yield with_settings(subject.source, settings | {key: kept})


def use_plainer_settings(subject: Subject) -> Iterator[Proposal]:
    settings = case.settings(subject.editor().tree)
    for key in (key for key in _PLAINER if settings.get(key)):
        yield with_settings(subject.source, {k: v for k, v in settings.items() if k != key} | {_PLAINER[key]: True})


def without_settings(source: str, dropped: set[str]) -> str:
    return with_settings(source, {k: v for k, v in case.settings(Editor(source).tree).items() if k not in dropped})


def with_settings(source: str, settings: dict[str, object]) -> str:
    editor = Editor(source)
    body = editor.tree.body = [node for node in editor.tree.body if case.bound_name(node) != "SETTINGS"]
    if settings:
        first = next(k for k, node in enumerate(body) if case.bound_name(node))
        body.insert(first, syntax.statement(f"SETTINGS = {dict(sorted(settings.items()))!r}"))
    return editor.text()


def drop_caller(subject: Subject) -> Iterator[Proposal]:
    editor = subject.editor()
    if editor.drive is None:
        return
    calls_again = len(editor.calls) > 1
    editor.drop_drive()
    yield (alone := editor.text())
    settings = case.settings(editor.tree)
    if calls_again and "dynamic" not in settings:  # a call with other sizes is a roundabout way to ask for this
        yield with_settings(alone, {**settings, "dynamic": True})


def drop_dead_code(subject: Subject) -> Iterator[Proposal]:
    editor = subject.editor()
    if editor.program:
        drop_dead_assignments(editor.program)
        yield editor.text()


def drop_outputs(subject: Subject) -> Iterator[Proposal]:
    """Keeps one of the things that the program or its caller returns, or drops one."""
    for role in ("program", "drive"):
        count = len(_returned_items(subject.editor(), role))
        choices = [[k] for k in range(count)] + [[j for j in range(count) if j != k] for k in range(count) if count > 2]
        for kept in choices:
            for prune in (True, False):
                editor = subject.editor()
                _keep_outputs(editor, role, kept)
                if prune:
                    drop_dead_assignments(getattr(editor, role))
                yield editor.text()


def flatten_outputs(subject: Subject) -> Iterator[Proposal]:
    """A container among the things returned gives way to its items, which can then be dropped one by one."""
    for role in ("program", "drive"):
        for at, item in enumerate(_returned_items(subject.editor(), role)):
            if _items(item):
                editor = subject.editor()
                items, function = _returned_items(editor, role), getattr(editor, role)
                function.body[-1].value = ast.Tuple([*items[:at], *_items(items[at]), *items[at + 1 :]], ast.Load())
                yield editor.text()


def return_earlier(subject: Subject) -> Iterator[Proposal]:
    """Ends the program after one of its statements, returning what that made or wrote."""
    program = subject.editor().program
    for position, node in enumerate(program.body[:-1] if program else ()):
        target = syntax.written(node)
        names = syntax.binds(node) or (syntax.reads(target)[:1] if target else [])
        if names and not hasattr(node, "body"):
            yield _ended(subject.editor(), position + 1, names)


def return_operands(subject: Subject) -> Iterator[Proposal]:
    """Ends the program before one of its statements, returning what that would have read."""
    program = subject.editor().program
    if program is None:
        return
    own = set(syntax.local_names(program))
    for position, node in enumerate(program.body[1:], 1):
        names = [name for name in syntax.reads(node) if name in own]
        if names and (text := _ended(subject.editor(), position, names)) != subject.source:
            yield text


def _ended(editor: Editor, position: int, names: list[str]) -> str:
    assert editor.program
    count = len(_returned_items(editor, "program")) if editor.drive else 0
    returned = f"({', '.join((names * count)[:count])},)" if count else ", ".join(names)
    editor.program.body[position:] = [syntax.statement(f"return {returned}")]
    editor.program.returns = None
    drop_dead_assignments(editor.program)
    return editor.text()


def _returned_items(editor: Editor, role: str) -> list[ast.expr]:
    function = getattr(editor, role)
    returned = syntax.final_return(function) if function else None
    return _items(returned.value if returned else None)


def _items(node: ast.expr | None) -> list[ast.expr]:
    match node:
        case ast.Tuple(elts=items) | ast.List(elts=items) | ast.Dict(values=items):
            return items
    return []


def _keep_outputs(editor: Editor, role: str, kept: list[int]) -> None:
    function = getattr(editor, role)
    items = _returned_items(editor, role)
    keys = [ast.unparse(k) for k in getattr(function.body[-1].value, "keys", ())] or list(map(str, range(len(items))))
    bare = len(kept) == 1
    if role == "program" and editor.drive:
        bare = _renumber(editor, {keys[old]: new for new, old in enumerate(kept)}, bare)
    function.returns = None
    function.body[-1].value = items[kept[0]] if bare else ast.Tuple([items[k] for k in kept], ast.Load())


def _renumber(editor: Editor, positions: dict[str, int], bare: bool) -> bool:
    """Makes `drive` follow a change of the outputs. Returns whether it can take a lone output without a tuple."""
    assert editor.drive
    calls = editor.calls
    assignments = [n for n in ast.walk(editor.drive) if isinstance(n, ast.Assign) and n.value in calls]
    outs = {case.bound_name(node) for node in assignments}
    loops = [n.iter for n in ast.walk(editor.drive) if isinstance(n, ast.For | ast.comprehension)]
    bare = bare and not any(ast.unparse(loop) in outs or loop in calls for loop in loops)
    lost = {"_dropped"}
    for node in assignments:
        if isinstance(names := node.targets[0], ast.Tuple):
            lost.update(syntax.binds(node))
            names.elts = [name for k, name in enumerate(names.elts) if str(k) in positions]
            node.targets[0] = names.elts[0] if bare and names.elts else names

    def change(node: ast.AST) -> ast.AST | None:
        if isinstance(node, ast.Subscript) and (ast.unparse(node.value) in outs or node.value in calls):
            if (position := positions.get(ast.unparse(node.slice))) is None:
                return syntax.expression("_dropped")
            return node.value if bare else ast.Subscript(node.value, ast.Constant(position), node.ctx)
        return None

    syntax.rewrite(editor.drive, change)
    remove_users(editor.drive, lost)
    return bare
