"""Takes a stored `repro.py` apart again, without running it, so that it can be told in other forms."""

from __future__ import annotations

import ast
import copy
from collections.abc import Sequence
from dataclasses import dataclass

from fuzz.cases import syntax
from harness import case

_OWN_IMPORTS = ("import signal", "import subprocess", "import sys")


@dataclass
class Parts:
    head: list[str]  # imports, and the variables that have to be set before torch's
    flags: dict[str, dict[str, str]]  # by config module, each with its value as code
    setup: list[str]  # what else comes before compiling
    definitions: list[ast.stmt]
    observe: ast.FunctionDef  # takes one side, and returns what is compared
    compilation: ast.expr  # of `program`
    forces_eager: bool  # the case compiles things by itself, which the eager side has to undo
    has_earlier: bool

    @property
    def stateful(self) -> bool:
        """`observe` builds the program, and takes a function that compiles it."""
        return syntax.parameters(self.observe) == ["wrap"]


def read(script: str) -> Parts | None:
    """Nothing, for a script that a person has written in another form."""
    try:
        tree = case.parse(script)
    except case.InvalidCase:
        return None
    observe = case.function(tree, "observe")
    if observe is None or not syntax.final_return(observe) or syntax.parameters(observe) not in (["run"], ["wrap"]):
        return None
    position = tree.body.index(observe)
    start = next((node.body for node in tree.body[position:] if isinstance(node, ast.Try)), [])
    compiled = next((node for node in start if case.bound_name(node) == "compiled"), None)
    if not isinstance(compiled, ast.Assign):
        return None
    before = [node for node in tree.body[:position] if not _is_idle(node)]
    head = [node for node in before if isinstance(node, ast.Import | ast.ImportFrom) or _sets_variable(node)]
    definitions = [node for node in before if node not in head]
    used = syntax.reads(ast.Module([*definitions, observe], []))
    flags, setup = _settings(lines([node for node in start[: start.index(compiled)] if not _is_idle(node)]))
    rest = "\n".join(lines(start[start.index(compiled) :]))
    return Parts(
        [line for line in lines(head) if line not in _OWN_IMPORTS or line.split()[1] in used],
        flags,
        setup,
        definitions,
        observe,
        compiled.value.body if isinstance(compiled.value, ast.Lambda) else compiled.value,
        "force_eager" in script[script.rindex("def observe(") :],
        "earlier_program()" in rest,
    )


def lines(statements: Sequence[ast.stmt]) -> list[str]:
    """Their text, with no blank line."""
    texts = (syntax.render(ast.Module([copy.deepcopy(node)], [])) for node in statements)
    return [line for text in texts for line in text.split("\n") if line]


def code(expression: ast.expr) -> str:
    return lines([ast.Assign([ast.Name("_")], expression)])[0].removeprefix("_ = ")


def indented(block: Sequence[str]) -> list[str]:
    return [line and f"    {line}" for line in block]


def _settings(given: list[str]) -> tuple[dict[str, dict[str, str]], list[str]]:
    flags: dict[str, dict[str, str]] = {}
    others = []
    for line in given:
        if module := next((name for name in case.CONFIG_MODULES.values() if line.startswith(f"{name}.")), None):
            flag, _, value = line.removeprefix(f"{module}.").partition(" = ")
            flags.setdefault(module, {})[flag] = value
        elif line.removeprefix("import ") not in case.CONFIG_MODULES.values():
            others.append(line)
    return flags, others


def _is_idle(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant | ast.Attribute)


def _sets_variable(node: ast.stmt) -> bool:
    return isinstance(node, ast.Assign) and ast.unparse(node).startswith("os.environ[")
