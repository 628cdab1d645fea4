"""The function `exported` of a script: the target's own steps, less all that the case does not need.

They are read from their source, since importing them needs torch.
"""

from __future__ import annotations

import ast
import re
import textwrap
from collections.abc import Collection, Iterator
from importlib import resources

from fuzz.cases import syntax
from harness import case
from harness.targets.base import Target

_FRAME = """\
def exported(program):
    module = None

    def run(*args, **kwargs):
        nonlocal module
        if module is None:
{steps}
        return module(*args, **kwargs)
{attributes}
    return run"""
_ATTRIBUTES = '    vars(run).update({name: getattr(program, name) for name in dir(program) if name[0] != "_"})'
_DEFAULTS = re.compile(r", (dynamic_shapes=None|preserve_module_call_signature=\(\))")


def text(target: Target, source: str, observe: str) -> str:
    tree = case.parse(source)
    program = case.definition(tree, "program")
    on = target.switches(case.settings(tree))
    on |= {"function"} if isinstance(program, ast.FunctionDef) or "nn." not in source else set()
    on |= {"layers"} if "nn." in source else set()
    on -= set() if re.search(r"nn\.|requires_grad", source) else {"inference"}
    body = [node for step in target.steps for node in _settled(_body(step), on)]
    steps = textwrap.indent(syntax.render(ast.Module(body, [])).replace("\n\n\n", "\n\n").rstrip(), " " * 12)
    found = _FRAME.format(steps=steps, attributes=_ATTRIBUTES * bool(re.search(r"\brun\.\w", source + observe)))
    found = _DEFAULTS.sub("", found)
    has_keywords = any(call.keywords for call in ast.walk(tree) if isinstance(call, ast.Call) and _is_run(call))
    return found if has_keywords else re.sub(r", (\*\*)?kwargs", "", found).replace("((args))", "(args)")


def _is_run(call: ast.Call) -> bool:
    return isinstance(call.func, ast.Name) and call.func.id == "run"


def _body(step: str) -> list[ast.stmt]:
    """Without its docstring and its `return`."""
    module, _, name = step.partition(":")
    package, _, file = module.rpartition(".")
    function = case.function(ast.parse(resources.files(package).joinpath(f"{file}.py").read_text("utf-8")), name)
    assert function
    return function.body[bool(ast.get_docstring(function)) : -1]


def _settled(block: list[ast.stmt], on: Collection[str]) -> Iterator[ast.stmt]:
    def answer(node: ast.AST) -> bool | None:
        is_test = isinstance(node, ast.Compare | ast.BoolOp) and set(syntax.reads(node)) == {"on"}
        return bool(eval(ast.unparse(node), {"on": on})) if is_test else None

    def settle(node: ast.AST) -> ast.AST | None:
        if isinstance(node, ast.IfExp) and (holds := answer(node.test)) is not None:
            return node.body if holds else node.orelse
        if isinstance(node, ast.AnnAssign) and node.value:
            return ast.Assign([node.target], syntax.rewrite(node.value, settle))
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
        return None if (holds := answer(node)) is None else ast.Constant(holds)

    for node in block:
        if isinstance(node, ast.If) and (holds := answer(node.test)) is not None:
            yield from _settled(node.body if holds else node.orelse, on)
        else:
            yield syntax.rewrite(node, settle)
