"""Settings and small rewrites that cure a case."""

from __future__ import annotations

import ast
import re
import textwrap
from collections.abc import Iterator
from typing import Any

from fuzz.cases import syntax
from fuzz.cases.editor import Editor
from fuzz.reduction import forms, outline
from fuzz.reduction.proposal import Subject
from fuzz.store.cause import Workaround
from fuzz.triage.explain.lab import Lab
from harness import case
from harness.blame.experiment import PASS, REWRITE
from harness.targets import lookup

# Nobody would ship these. Some write files, reach for a remote cache, or leave the compiler nothing to do.
_NEVER = re.compile(r"assert|check|error|raise|warn|debug|log|trace\.|profil|test|fallback_random|cuda|triton|remote")
_NEVER_ON = re.compile(
    r"bench|save|dump|print|verbose|cache|autotune|wrapper|fbcode|unsafe|pgo|repro|disable$|provenance|freezing|aot_"
    r"|record|annotate|suppress|skip|_by_default|only$|gc_|inject|ignore|halide|package|complex|codegen|selective"
)
_LESS_PROMISED = ("export.functional", "export.decompose")  # less is compared then, which cures nothing
_STATEMENTS = 12
_KEEPS_COMPILING = "torch.ones(1)"  # Dynamo leaves what has no tensor to eager, and that would cure anything
_LEAVING = (ast.Return, ast.Yield, ast.YieldFrom, ast.Nonlocal)


def with_settings(source: str, settings: dict[str, bool | str]) -> str:
    return outline.with_settings(source, case.settings(case.parse(source)) | settings)


def applied(workaround: Workaround, source: str) -> str:
    return workaround.case or with_settings(source, workaround.settings)


def by_settings(lab: Lab, flags: dict[str, bool], cures: list[str]) -> Iterator[Workaround]:
    """The narrowest first. `flags` are those that the compiler read, with their values."""
    own = case.settings(case.parse(lab.source))
    yield from _without_option(lab, own)
    usable = {key: not value for key, value in flags.items() if not _NEVER.search(key)}
    for key in (key for key, value in own.items() if isinstance(value, bool)):
        if own[key] or key not in _LESS_PROMISED:
            yield from _setting(lab, {key: not own[key]})
    if lookup(lab.target).steps and "export.strict" not in own:
        yield from _setting(lab, {"export.strict": True})
    for name in (cure.removeprefix(PASS) for cure in cures if cure.startswith(PASS)):
        yield from _setting(lab, {"inductor.disabled_passes": name})
    yield from _search(lab, [(key, False) for key, value in usable.items() if not value and key not in own])
    yield from _search(lab, [(key, True) for key, value in usable.items() if value and not _NEVER_ON.search(key)])
    if (
        "dynamic" not in own and lookup(lab.target).backend and Editor(lab.source).drive
    ):  # a second call makes sizes and numbers symbolic
        yield from _setting(lab, {"dynamic": False})


def _without_option(lab: Lab, own: dict[str, Any]) -> Iterator[Workaround]:
    """Of passes that the case opts into. One that only prepares the graph for the faulty one switches more off."""
    found = []
    for key in (key for key, value in own.items() if isinstance(value, dict)):
        for name in own[key]:
            changed = outline.with_settings(lab.source, own | {key: {k: v for k, v in own[key].items() if k != name}})
            if lab.is_cured(outcome := lab.run(lab.experiment(source=changed))):
                lost = [each for each in lab.baseline.switches.keys() - outcome.switches if each.startswith(REWRITE)]
                found.append((len(lost), Workaround(f"Leave `{name}` out of `{_spelled(key)}`.", case=changed)))
    yield from (workaround for _, workaround in sorted(found, key=lambda pair: pair[0]))


def _search(lab: Lab, flips: list[tuple[str, bool]]) -> Iterator[Workaround]:
    """Most flags change nothing, so many are flipped at once. Narrow ones tend to be read last."""
    if len(flips) == 1:
        yield from _setting(lab, dict(flips))
    elif (
        flips
        and lab.has_left()
        and not lab.fails(lab.run(lab.experiment(source=with_settings(lab.source, dict(flips)))))
    ):
        yield from _search(lab, flips[len(flips) // 2 :])
        yield from _search(lab, flips[: len(flips) // 2])


def _setting(lab: Lab, settings: dict[str, bool | str]) -> Iterator[Workaround]:
    if lab.is_cured(lab.run(lab.experiment(source=with_settings(lab.source, settings)))):
        ((key, value),) = settings.items()
        given = f"Pass `{key}={value}` to `torch.compile`."
        if lookup(lab.target).steps and key in case.EXPORT_SETTINGS:
            given = f"Export {'with' if value else 'without'} {case.EXPORT_SETTINGS[key]}."
        yield Workaround(given if key in case.PLAIN_SETTINGS else f"Set `{_spelled(key)} = {value!r}`.", settings)


def _spelled(key: str) -> str:
    prefix, _, flag = key.partition(".")
    return f"{case.CONFIG_MODULES.get(prefix, prefix)}.{flag}"


def by_rewrite(lab: Lab) -> Iterator[Workaround]:
    """One statement runs outside the graph, which works with any backend. Single operations are tried first."""
    flat = _flattened(lab)
    for source in dict.fromkeys([flat, lab.source]):
        program = Editor(source).program
        if program is None or (source != flat and len(program.body) == 1):
            continue  # to move all that it does is not to compile it
        movable = [pair for pair in enumerate(program.body) if _can_move(pair[1])]
        for position, node in movable[:_STATEMENTS]:
            if lab.works(lab.run(lab.experiment(source=_moved_out(source, position, _KEEPS_COMPILING)))):
                told = textwrap.shorten(ast.unparse(node), 80, placeholder=" ...")
                description = f"Move `{told}` into a function under `@torch.compiler.disable`."
                yield Workaround(description, case=_moved_out(source, position))


def _flattened(lab: Lab) -> str:
    """With a statement for each operation, unless that alone cures it."""
    proposals = forms.flatten(Subject(lab.source, lab.checker.call))
    flat = next((text for text in proposals if isinstance(text, str)), lab.source)
    for name in sorted(_names(flat) - _names(lab.source), key=flat.index):
        flat = re.sub(rf"\b{name}\b", syntax.fresh_name(ast.parse(flat)), flat)
    return flat if flat == lab.source or lab.fails(lab.run(lab.experiment(source=flat))) else lab.source


def _names(source: str) -> set[str]:
    return {node.id for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Name)}


def _can_move(node: ast.stmt) -> bool:
    if any(isinstance(inner, _LEAVING) for inner in ast.walk(node) if inner is not node):
        return False
    if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Global | ast.Nonlocal | ast.Import | ast.ImportFrom):
        return False
    plain = ast.Assign | ast.Return | ast.Expr | ast.Name | ast.Constant | ast.Tuple | ast.expr_context
    return not all(isinstance(inner, plain) for inner in ast.walk(node))


def _moved_out(source: str, position: int, *around: str) -> str:
    editor = Editor(source)
    program = editor.program
    assert program
    node, earlier = program.body[position], program.body[:position]
    shared = sorted(syntax.declared_global(program))
    known = {
        *syntax.parameters(program),
        *(name for each in earlier for name in (*syntax.binds(each), case.bound_name(each))),
    }
    given = ", ".join(
        name for name in dict.fromkeys([*syntax.reads(node), *syntax.binds(node)]) if name in known - {*shared}
    )
    later = {name for each in program.body[position + 1 :] for name in syntax.reads(each)}
    made = ", ".join(name for name in dict.fromkeys(syntax.binds(node)) if name in later - {*shared})
    name = syntax.fresh_name(editor.tree, "uncompiled") if "uncompiled" in source else "uncompiled"
    helper = syntax.statement(f"@torch.compiler.disable\ndef {name}({given}): pass")
    assert isinstance(helper, ast.FunctionDef)
    helper.body = [*[ast.Global(shared)] * bool(shared), node, *[syntax.statement(f"return {made}")] * bool(made)]
    start = "return " if isinstance(node, ast.Return) else f"{made} = " * bool(made)
    program.body[position : position + 1] = map(syntax.statement, (*around, f"{start}{name}({given})", *around))
    owner = next(k for k, top in enumerate(editor.tree.body) if program in ast.walk(top))
    editor.tree.body.insert(owner, helper)
    return editor.text()
