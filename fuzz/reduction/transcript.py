"""Rewrites a script as a case, for a bug that no single graph shows: one of Python, of guards, or of the caller.

It is a guess from the text, which holds only if the case then diverges too.
"""

from __future__ import annotations

import ast
import copy
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeGuard

from fuzz.cases import syntax
from harness import case, documents

_DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)
_OURS = ("program", "make_inputs", "drive", "run", "inputs", "seen", "SETTINGS")


def as_case(source: str, line: int, settings: dict[str, Any]) -> str:
    """`line` is where the script calls `torch.compile`. Gives nothing if that is out of reach, as in a helper."""
    tree = case.parse(source)
    tree.body = _straightened(tree.body)
    for name in _OURS:
        _rename(tree, name, f"own_{name}")
    site = next((node for node in tree.body if _first_line(node) <= line <= (node.end_lineno or 0)), None)
    compiling = [n for n in ast.walk(site) if _compiles(n) and n.lineno <= line <= (n.end_lineno or 0)] if site else []
    if site is None or not compiling or not (name := _take_program(tree, site, compiling[0])):
        return ""
    definition = case.definition(tree, name)
    end = tree.body.index(definition) + 1 if definition else 0
    top = [node for k, node in enumerate(tree.body) if k < end or isinstance(node, _DEFINITIONS)]
    rest = _observed([node for node in tree.body if node not in top and not _sets_flag(node)])
    _rename(tree := ast.Module([*top, *rest], []), name, "program")
    top = [node for node in top if not (_sets_flag(node) or _only_reports(node))]
    shared = {name for node in top if not isinstance(node, ast.Import) for name in _free(node)}
    made = _inputs(top, rest, shared)
    assigned = [name for node in rest if not isinstance(node, _DEFINITIONS) for name in _assigned(node)]
    names = list(dict.fromkeys(name for node in made for name in syntax.binds(node)))
    opening = [f"global {', '.join(sorted(shared & {*assigned}))}"] * bool(shared & {*assigned})
    opening += [f"({''.join(f'{name}, ' for name in names)}) = inputs"] * bool(names)
    collects = any("seen" in syntax.reads(node) for node in rest)
    results = ["seen"] * collects + [name for node in _unconditional(rest) for name in _assigned(node)]
    maker, drive = (ast.parse(f"def {head}: pass").body[0] for head in ("make_inputs()", "drive(run, inputs)"))
    assert isinstance(maker, ast.FunctionDef) and isinstance(drive, ast.FunctionDef)
    maker.body = [*made, syntax.statement(f"return ({''.join(f'{name}, ' for name in names)})")]
    drive.body = [*map(syntax.statement, opening + ["seen = []"] * collects), *rest]
    drive.body.append(syntax.statement(f"return {', '.join(dict.fromkeys(results))}"))
    first = next(k for k, node in enumerate(top) if not isinstance(node, ast.Import | ast.ImportFrom))
    top[first:first] = [syntax.statement(f"SETTINGS = {settings!r}")] * bool(settings)
    return syntax.render(ast.Module([*top, maker, drive], []))


def with_imports(source: str, folder: Path) -> str:
    """With the text of each file in the folder that it imports names from, so that reduction can edit that too."""
    seen: set[Path] = set()

    def expanded(body: list[ast.stmt]) -> Iterator[ast.stmt]:
        for node in body:
            file = folder / f"{node.module}".replace(".", "/") if isinstance(node, ast.ImportFrom) else None
            if not (isinstance(node, ast.ImportFrom) and file and (file := file.with_suffix(".py")).is_file()):
                yield node
                continue
            if file not in seen:
                seen.add(file)
                theirs = case.parse(documents.read_text(file)).body
                yield from expanded(
                    [n for n in theirs if not ast.unparse(n).startswith(("if __name__", "from __future__"))]
                )
            yield from (syntax.statement(f"{each.asname} = {each.name}") for each in node.names if each.asname)

    body: dict[object, ast.stmt] = {}
    for node in expanded(case.parse(source).body):
        body.setdefault(ast.unparse(node) if isinstance(node, ast.Import | ast.ImportFrom) else node, node)
    return syntax.render(ast.Module(list(body.values()), []))


def _straightened(body: list[ast.stmt]) -> list[ast.stmt]:
    """With the bodies of `if __name__ == "__main__"` and of the `main()` that it calls in their places."""
    flat: list[ast.stmt] = []
    for node in body:
        match node:
            case ast.If(test=ast.Compare(left=ast.Name(id="__name__"))):
                flat += node.body
            case ast.Expr(value=ast.Constant()):
                pass
            case _:
                flat.append(node)
    match flat[-1:]:
        case [ast.Expr(value=ast.Call(func=ast.Name(id=name), args=[], keywords=[]))]:
            main = case.function(ast.Module(flat, []), name)
            if main and not (
                main.decorator_list or main.args.args or any(isinstance(n, ast.Return) for n in main.body)
            ):
                return [node for node in flat[:-1] if node is not main] + main.body
    return flat


def _take_program(tree: ast.Module, site: ast.stmt, compiling: ast.expr) -> str:
    """Has the script call `run` for what it compiles there, and returns the name of that."""
    if isinstance(site, ast.FunctionDef):
        if compiling not in site.decorator_list:
            return ""
        site.decorator_list.remove(compiling)
        name, later = site.name, tree.body[tree.body.index(site) + 1 :]
        syntax.rename(ast.Module([node for node in later if not isinstance(node, _DEFINITIONS)], []), {name: "run"})
        return name
    outer = next((n for n in ast.walk(site) if isinstance(n, ast.Call) and n.func is compiling), None)
    call = compiling if getattr(compiling, "args", None) or outer is None else outer
    if isinstance(site, ast.ClassDef) or not (isinstance(call, ast.Call) and call.args):
        return ""
    given, position = call.args[0], tree.body.index(site)
    if isinstance(given, ast.Name) and case.definition(ast.Module(tree.body[:position], []), given.id):
        name = given.id
    else:
        name, text = "program", f"program = {ast.unparse(given)}"
        if isinstance(given, ast.Lambda):
            text = f"def program({ast.unparse(given.args)}): return {ast.unparse(given.body)}"
        tree.body.insert(position, syntax.statement(text))
    syntax.rewrite(site, lambda node: syntax.expression("run") if node is call else None)
    for block in list(syntax.blocks(tree)):
        for node in [n for n in block if case.bound_name(n) and ast.unparse(getattr(n, "value", n)) == "run"]:
            later = block[block.index(node) + 1 :]
            block[block.index(node)] = ast.Pass()
            syntax.rename(ast.Module(later, []), {case.bound_name(node): "run"})
    return name


def _observed(block: list[ast.stmt], is_nested: bool = False) -> list[ast.stmt]:
    """What the script would print or assert goes into `seen`, as does a result that a loop would overwrite."""
    found: list[ast.stmt] = []
    for node in block:
        calls = [n for n in syntax.own_nodes(node) if isinstance(n, ast.Call) and ast.unparse(n.func) == "run"]
        handed = [n for n in syntax.own_nodes(node) if isinstance(n, ast.Call) and "run" in map(ast.unparse, n.args)]
        calls = calls or handed
        if _only_reports(node) or (isinstance(node, ast.Expr) and node.value in calls):
            found += [syntax.statement(f"seen.append({ast.unparse(call)})") for call in calls]
            continue
        if isinstance(node, ast.Try):  # the error is what the script is there to show
            found += _observed(node.body, is_nested)
            continue
        for part in ("body", "orelse") if not isinstance(node, _DEFINITIONS) else ():
            if inner := getattr(node, part, None):
                setattr(node, part, _observed(inner, is_nested=True) or [ast.Pass()])
        found.append(node)
        if calls and isinstance(node, ast.Assign) and (is_nested or _is_rebound(node, block)):
            found.append(syntax.statement(f"seen.append({ast.unparse(node.targets[0])})"))
    return [node for node in found if not isinstance(node, ast.Pass)]


def _inputs(top: list[ast.stmt], rest: list[ast.stmt], shared: set[str]) -> list[ast.stmt]:
    """Takes out the plain assignments that come before the first call, and that no definition reads."""
    made: list[ast.stmt] = []
    for block in (top, rest):
        for node in copy.copy(block):
            is_plain = isinstance(node, ast.Assign) and not {"run", "program", *shared} & {case.bound_name(node)}
            if is_plain and case.bound_name(node) and not {"run", "program"} & {*syntax.reads(node)}:
                made.append(node)
                block.remove(node)
            elif block is rest:
                break
    return made


def _unconditional(block: list[ast.stmt]) -> Iterator[ast.Assign]:
    for node in block:
        if isinstance(node, ast.Assign):
            yield node
        elif isinstance(node, ast.For | ast.With):
            yield from _unconditional(node.body)


def _is_rebound(node: ast.Assign, block: list[ast.stmt]) -> bool:
    return any({*syntax.binds(node)} & {*syntax.binds(other)} for other in block[block.index(node) + 1 :])


def _assigned(node: ast.stmt) -> list[str]:
    inner = {n for each in ast.walk(node) if isinstance(each, ast.comprehension) for n in syntax.binds(each.target)}
    return [name for name in syntax.binds(node) if name not in inner]


def _free(node: ast.stmt) -> set[str]:
    functions = [inner for inner in ast.walk(node) if isinstance(inner, ast.FunctionDef)]
    return {*syntax.reads(node)} - {name for f in functions for name in syntax.local_names(f)} | syntax.declared_global(
        node
    )


def _rename(tree: ast.Module, old: str, new: str) -> None:
    syntax.rename(tree, {old: new})
    for node in ast.walk(tree):
        if isinstance(node, ast.Global | ast.Nonlocal):
            node.names = [new if name == old else name for name in node.names]
        for inner in [] if isinstance(node, ast.ClassDef) else ast.iter_child_nodes(node):
            if isinstance(inner, ast.FunctionDef | ast.ClassDef) and inner.name == old:
                inner.name = new


def _first_line(node: ast.stmt) -> int:
    return min(each.lineno for each in [node, *getattr(node, "decorator_list", ())])


def _compiles(node: ast.AST) -> TypeGuard[ast.expr]:
    spelling = ast.unparse(node.func if isinstance(node, ast.Call) else node) if isinstance(node, ast.expr) else ""
    return spelling in ("torch.compile", "compile")


def _sets_flag(node: ast.stmt) -> bool:
    return isinstance(node, ast.Assign) and ast.unparse(node).startswith(tuple(case.CONFIG_MODULES.values()))


def _only_reports(node: ast.stmt) -> bool:
    match node:
        case ast.Expr(value=ast.Call() as call):
            return syntax.callee(call).startswith(("print", "assert", "exit", "reset"))
    return isinstance(node, ast.Assert | ast.Raise)
