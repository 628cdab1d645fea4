"""What can be known of a case file without running it. No torch here."""

from __future__ import annotations

import ast
import re
from typing import Any

from harness.errors import suggest

MAX_CHARACTERS = 1_000_000
CONFIG_MODULES = {
    "dynamo": "torch._dynamo.config",
    "inductor": "torch._inductor.config",
    "functorch": "torch._functorch.config",
}
EXPORT_SETTINGS = {  # each in a user's words
    "dynamic": "dynamic dimensions",
    "export.batch": "a named `Dim`",
    "export.strict": "`strict=True`",
    "export.signatures": "`preserve_module_call_signature`",
    "export.functional": "`run_decompositions({})`",
    "export.decompose": "`run_decompositions()`",
    "export.reload": "`save` and `load`",
    "export.unflatten": "`unflatten`",
}
PLAIN_SETTINGS = ("fullgraph", "jit.fuse", *EXPORT_SETTINGS)
_NEEDED = {"program", "make_inputs"}


class InvalidCase(Exception):
    """The text is not a usable case. The message names the line, where there is one, and the cause."""


def parse(source: str) -> ast.Module:
    if len(source) > MAX_CHARACTERS:
        raise InvalidCase(f"longer than {MAX_CHARACTERS:,} characters")
    try:
        return ast.parse(source)
    except SyntaxError as error:
        raise InvalidCase(f"line {error.lineno or 1}: {error.msg}") from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise InvalidCase(f"not Python source, or nested too deeply ({error})") from None


def is_script(source: str) -> bool:
    """A case with a slip in one name is still a case, and gets that message."""
    names: set[str] = set()
    try:
        nodes = list(ast.walk(parse(source)))
    except InvalidCase:
        return False
    for node in nodes:
        names.add(getattr(node, "asname", None) or getattr(node, "name", None) or getattr(node, "id", ""))
    return not names >= _NEEDED and (bool(re.search(r"\bcompile\b", source)) or not names & {*_NEEDED, "*"})


def bound_name(node: ast.stmt) -> str:
    """The one name that a statement defines or assigns, or nothing."""
    match node:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return name
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
            return name
    return ""


def definition(tree: ast.Module, name: str) -> ast.stmt | None:
    return next((node for node in reversed(tree.body) if bound_name(node) == name), None)


def function(tree: ast.Module, name: str) -> ast.FunctionDef | None:
    node = definition(tree, name)
    return node if isinstance(node, ast.FunctionDef) else None


def program_function(tree: ast.Module) -> ast.FunctionDef | None:
    """`program` itself, the `forward` of the class that it is an instance of, or its namesake in what made it."""
    match definition(tree, "program"):
        case ast.FunctionDef() as node:
            return node
        case ast.Assign(value=ast.expr() as value):
            for name in ast.walk(value):
                owner = definition(tree, name.id) if isinstance(name, ast.Name) else None
                if isinstance(owner, ast.ClassDef):
                    return next((n for n in owner.body if isinstance(n, ast.FunctionDef) and n.name == "forward"), None)
                if isinstance(owner, ast.FunctionDef):
                    return function(ast.Module(owner.body, []), "program")
    return None


def count_statements(source: str) -> int:
    """The statements in `program`, nested ones too, without the `return`."""
    program = program_function(parse(source))
    if program is None:
        return 0
    inner = (node for statement in program.body for node in ast.walk(statement))
    return sum(isinstance(node, ast.stmt) and not isinstance(node, ast.Return | ast.Pass) for node in inner)


def settings(tree: ast.Module) -> dict[str, Any]:
    """The case's `SETTINGS`, checked."""
    node = definition(tree, "SETTINGS")
    if node is None:
        return {}
    try:
        values = ast.literal_eval(getattr(node, "value", None) or "")
    except (ValueError, SyntaxError, TypeError):
        values = None
    if not isinstance(values, dict):
        raise InvalidCase(f"line {node.lineno}: SETTINGS must be a literal dict")
    for key, value in values.items():
        module, _, flag = str(key).partition(".")
        if key not in PLAIN_SETTINGS and not (module in CONFIG_MODULES and flag):
            hint = suggest(str(key), [*PLAIN_SETTINGS, *(f"{name}.{flag or key}" for name in CONFIG_MODULES)])
            raise InvalidCase(f"line {node.lineno}: unknown setting '{key}'.{hint}")
        if key in PLAIN_SETTINGS and value is not None:
            if value not in (True, False):
                raise InvalidCase(f"line {node.lineno}: the setting '{key}' takes True, False or None, not {value!r}")
            values[key] = bool(value)
    return values
