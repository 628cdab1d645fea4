"""A block whose choices are made, as syntax. docs/blocks.md explains the notation."""

from __future__ import annotations

import ast
import enum
from dataclasses import dataclass, field
from typing import Any

from fuzz.cases import syntax
from harness import case

TENSORS = ("given", "weight", "parameter")
DECLARATIONS = (*TENSORS, "index", "argument", "kept")


class Mode(enum.StrEnum):
    ANY = enum.auto()
    TRAINING = enum.auto()  # every float requires grad
    INFERENCE = enum.auto()  # none does
    FROZEN = enum.auto()  # it is called without grad, and Inductor takes its weights for constants


@dataclass
class Block:
    dtype: str
    mode: Mode = Mode.ANY
    settings: dict[str, Any] = field(default_factory=dict)
    definitions: list[ast.stmt] = field(default_factory=list)
    body: list[ast.stmt] = field(default_factory=list)
    returned: list[str] = field(default_factory=list)  # besides what nothing reads
    drive: list[ast.stmt] = field(default_factory=list)

    @property
    def names(self) -> set[str]:
        nodes = [inner for node in (*self.definitions, *self.body, *self.drive) for inner in ast.walk(node)]
        return {getattr(node, key) for node in nodes for key in ("id", "arg", "name") if getattr(node, key, None)}


def parse(text: str, dtype: str) -> Block:
    block = Block(dtype)
    for node in ast.parse(text).body:
        match case.bound_name(node), node:
            case "DTYPE", _:
                pass
            case "MODE", ast.Assign(value=ast.Constant(value=str(mode))):
                block.mode = Mode(mode)
            case "SETTINGS", ast.Assign(value=value):
                settings = eval(ast.unparse(value), {"pre_grad": _pre_grad})
                block.settings |= {key: value for key, value in settings.items() if value is not None}
            case "drive", ast.FunctionDef(body=body):
                block.drive = body
            case _, ast.Return(value=ast.expr() as value):
                block.returned = syntax.reads(value)
            case _, ast.Import() | ast.ClassDef() | ast.FunctionDef(decorator_list=[_, *_]):
                block.definitions.append(node)
            case _:
                block.body.append(node)
    if block.mode is Mode.FROZEN:
        block.settings["inductor.freezing"] = True
        block.drive = block.drive or ast.parse("with torch.no_grad():\n    return run(...)").body
    return block


def _pre_grad(*passes: str) -> dict[str, Any]:
    """Turns on these opt-in passes, for lists as short as a block's, after the one that they all build on."""
    options = {name: {"threshold_to_cat": 2} for name in passes}
    return {"inductor.pre_grad_fusion_options": {"normalization_pass": {}, **options}}


def declares(node: ast.AST, kinds: tuple[str, ...] = DECLARATIONS) -> bool:
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in kinds
