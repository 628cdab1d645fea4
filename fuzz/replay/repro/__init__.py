"""Writes `repro.py`: the case, the steps of the caller that lead to one difference, and the comparison that fails.

The script imports only torch and the standard library, and runs on old releases and Python 3.9. It exits with 1
and a `BUG:` line while the bug is there, with 1 and `CHANGED:` if the sides now differ in another way, with 0 and
`OK:` once the bug is gone, and with 2 if it cannot run or nothing was compiled.
"""

from __future__ import annotations

import ast
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field

from fuzz.cases import syntax
from fuzz.cases.editor import Editor
from fuzz.replay.repro import exporter
from fuzz.replay.repro.ending import Ending, device_setup
from fuzz.replay.repro.steps import RANDOM, Detail, Steps, helpers, python_seed
from harness import case, variables
from harness.targets import lookup
from harness.verdict import Difference

_NARROW = re.compile(r"float16|float32|complex64|\.(half|float)\(")


@dataclass(frozen=True)
class Script:
    source: str
    target: str
    difference: Difference
    title: str
    device: str = "cpu"
    earlier: str = ""  # a case that has to run first in the same process
    environment: dict[str, str] = field(default_factory=variables.chosen)

    def variants(self) -> Iterator[str]:
        """The easiest to read first. The last follows the harness step by step."""
        baseline = "numeric" in self.difference.facts and lookup(self.target).is_traceable
        baseline = baseline and not _NARROW.search(self.source) and not RANDOM.search(self.source)
        yield from dict.fromkeys(self.text(detail, float64) for detail in Detail for float64 in (baseline, False))

    def text(self, detail: Detail = Detail.FAITHFUL, float64: bool = False) -> str:
        tree = case.parse(self.source)
        steps = Steps(self.source, self.difference, detail).lines()
        steps[-1:-1] = ["torch.cuda.synchronize()"] * (self.device != "cpu")
        definitions = self._definitions(tree, "\n".join(steps))
        common = [node for node in definitions if _is_tensor_class(node)]  # or the sides' results would differ in type
        definitions = [node for node in definitions if node not in common]
        # Parameters and buffers change, so each side has to build its own.
        shared = sorted(syntax.declared_global(tree))
        shared += re.findall(r"globals\(\)\[.(\w+).\] =", self.source)
        stateful = any(map(_may_hold_state, definitions)) or _sets_attributes(tree)
        stateful |= bool(shared) or "python-state" in self.difference.facts
        if stateful:
            steps = [
                "torch.manual_seed(0)",
                *python_seed(self.source),
                _compact(definitions),
                "",
                "run = wrap(program)",
                *steps,
            ]
            steps[:0] = _as_globals(definitions, shared)
        observe = _function(f"observe({'wrap' if stateful else 'run'})", steps)
        ending = Ending(
            self.source, lookup(self.target), self.difference, self.device, stateful, float64, bool(self.earlier)
        )
        last = "\n".join(ending.lines())
        standard = [f"import {name}" for name in ("signal", "subprocess", "sys") if f"{name}." in last]
        standard += ["import random"] * bool(python_seed(self.source))
        imports = [ast.unparse(node) for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)]
        head = [docstring(self.title), "# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run."]
        settings = [f"os.environ[{name!r}] = {value!r}" for name, value in self.environment.items()]
        head += dict.fromkeys([*["import os"] * bool(settings), *standard, *settings, "import torch", *imports])
        made = filter(None, [_compact(common if stateful else common + definitions)])
        target = lookup(self.target)
        exporting = [exporter.text(target, self.source, observe)] if target.steps else []
        head += [f"import {name}" for name in ("io", "os") if f" {name}." in "".join(exporting)]
        parts = [
            "\n".join(dict.fromkeys(head)),
            *made,
            *exporting,
            *self._earlier(ending),
            *helpers(observe, self.source),
            observe,
            last,
        ]
        return "\n\n".join(parts) + "\n"

    def _definitions(self, tree: ast.Module, steps: str) -> list[ast.stmt]:
        steps += lookup(self.target).spelling
        inlined = {"SETTINGS"} | {name for name in ("make_inputs", "drive") if f"{name}(" not in steps}
        return [
            ast.Assign([node.target], node.value) if isinstance(node, ast.AnnAssign) and node.value else node
            for node in tree.body
            if not isinstance(node, ast.Import | ast.ImportFrom) and case.bound_name(node) not in inlined
            if not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        ]

    def _earlier(self, ending: Ending) -> list[str]:
        if not self.earlier:
            return []
        editor = Editor(self.earlier)
        call = "drive(run, make_inputs())" if editor.drive else "run(*make_inputs())"
        body = [node for node in editor.tree.body if case.bound_name(node) != "SETTINGS"]
        lines = [_compact(body), f"run = {ending.compilation(case.settings(editor.tree))}", "try:", f"    {call}"]
        lines += ["except Exception as error:", '    print("the earlier program raised", error)']
        return [_function("earlier_program()", lines)]


def moved(script: str, device: str) -> str:
    """The script of a CPU finding, run on another device."""
    settings = re.findall(r"^(?:import os|os\.environ\[.*)$", script, re.MULTILINE)  # they have to come before torch
    return "\n".join([*settings, "import torch", *device_setup(device), script])


def docstring(title: str) -> str:
    return '"""' + title.replace("\\", "/").replace('"', "'") + '"""'


def _is_tensor_class(node: ast.stmt) -> bool:
    return isinstance(node, ast.ClassDef) and any(ast.unparse(base).endswith("Tensor") for base in node.bases)


def _may_hold_state(node: ast.stmt) -> bool:
    """All but plain functions, and autograd's, which are classes in form only."""
    if isinstance(node, ast.ClassDef):
        return not any(ast.unparse(base).endswith("Function") for base in node.bases)
    if not isinstance(node, ast.FunctionDef):
        return True
    return bool(node.decorator_list or node.args.defaults or node.args.kw_defaults or "globals" in syntax.reads(node))


def _sets_attributes(tree: ast.Module) -> bool:
    """Even a plain function can be given new defaults, code or attributes, by the program or by its caller."""
    functions = (node for node in tree.body if isinstance(node, ast.FunctionDef))
    nodes = [node for function in functions for node in ast.walk(function)]
    stored = {node.attr for node in nodes if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load)}
    words = {getattr(node, "id", None) or getattr(node, "attr", None) for node in nodes}
    return bool(stored - {"data", "grad", "requires_grad"} or words & {"setattr", "vars", "__dict__"})


def _as_globals(definitions: list[ast.stmt], assigned: list[str]) -> list[str]:
    """Dynamo treats a global and a closure's variable differently, so what the case has as the one must stay so."""
    names = [name for node in definitions for name in _defined(node)]
    lines = [f"global {', '.join(dict.fromkeys([*names, *assigned]))}"] * bool(names or assigned)
    return lines + [f"globals().pop({name!r}, None)" for name in assigned if name not in names]


def _defined(node: ast.stmt) -> list[str]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return [node.name]
    return [name for target in getattr(node, "targets", ()) for name in syntax.binds(target)]


def _compact(statements: list[ast.stmt]) -> str:
    return syntax.render(ast.Module(statements, [])).replace("\n\n\n", "\n\n").rstrip()


def _function(signature: str, lines: list[str]) -> str:
    return f"def {signature}:\n" + textwrap.indent("\n".join(lines), "    ")
