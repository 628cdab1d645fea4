"""The text of a Python case while it is being written. It is immutable, so going back costs nothing."""

from __future__ import annotations

import ast
import re
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass

from fuzz.cases import syntax
from fuzz.generate.literals import listed, tupled

_MODULES = """abc bisect collections contextlib copy dataclasses enum functools heapq inspect itertools logging math
operator random re sys types typing warnings weakref torch""".split()
_MENTIONED = re.compile(rf"(?<![\w.])({'|'.join(_MODULES)})\.")

Bindings = tuple[tuple[str, str], ...]  # names, each with the text of its value


@dataclass(frozen=True)
class Sketch:
    """A block that is still open ends in the line `pass  #N`, and `_madeN` stands for what it will have made."""

    body: str
    arguments: Bindings
    definitions: tuple[str, ...] = ()
    defaults: Bindings = ()  # parameters that the caller leaves out
    attributes: Bindings = ()  # with any, the program is a module
    cell: Bindings = ()  # with one, the program is a closure
    variables: tuple[str, ...] = ("x",)  # expressions that later statements may use, wherever they are in scope
    results: tuple[str, ...] = ()  # those that the program binds itself
    places: Bindings = ()  # the sort and the value of each variable that comes from outside
    changes: tuple[str, ...] = ()  # what a caller could do about particular statements
    rules: tuple[str, ...] = ()
    returned: str = "x"

    def chunks(self) -> list[str]:
        """The statements of the module, without imports and caller."""
        parameters = [name for name, _ in self.arguments] + [f"{name}={value}" for name, value in self.defaults]
        body = f"{self.body}\nreturn {self.returned}"
        if self.attributes:
            fields = "\n".join(["super().__init__()", *(f"self.{name} = {value}" for name, value in self.attributes)])
            methods = [function("__init__", ["self"], fields), function("forward", ["self", *parameters], body)]
            program = ["class Model(torch.nn.Module):\n" + indented("\n".join(methods)), "program = Model()"]
        else:
            program = [function("program", parameters, body)]
        for name, value in self.cell:
            program = [function("build", [name], f"{program[0]}\nreturn program"), f"program = build({value})"]
        made = [f"{name} = {value}" for name, value in self.arguments]
        maker = function("make_inputs", [], "\n".join([*made, f"return {tupled([n for n, _ in self.arguments])}"]))
        return [*self.definitions, *program, maker]

    def render(self, settings: Mapping[str, object], drive: str) -> str:
        text = "\n".join([f"SETTINGS = {dict(settings)!r}" * bool(settings), *self.chunks(), drive])
        mentioned = set(_MENTIONED.findall(text))
        imports = "".join(f"import {name}\n" for name in _MODULES if name in mentioned)
        return syntax.render(ast.parse(imports + text))


def modules() -> dict[str, object]:
    return {name: __import__(name) for name in _MODULES}


def function(name: str, parameters: list[str], body: str) -> str:
    return f"def {name}({listed(parameters)}):\n{indented(body)}"


def indented(text: str, by: str = "    ") -> str:
    return textwrap.indent(text, by)
