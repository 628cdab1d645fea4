"""Turns a sketch into the text of a case file."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Mapping, Sequence

from fuzz.generate.builder import Sketch, Step
from fuzz.generate.literals import listed, tupled


def statements(steps: Sequence[Step]) -> str:
    """The steps as lines. Neighbours under the same `with` share it."""
    lines = []
    opened: tuple[str, ...] = ()
    for step in steps:
        for depth, header in enumerate(step.headers):
            if opened[: depth + 1] != step.headers[: depth + 1]:
                lines.append("    " * depth + header)
        opened = step.headers
        lines.append(textwrap.indent(step.text, "    " * len(opened)))
    return "\n".join(lines)


def settings_line(settings: Mapping[str, object]) -> str:
    return "SETTINGS = " + repr(dict(settings)).replace("'", '"')


def render(
    sketch: Sketch, returned: str, settings: Mapping[str, object], drive: str = "", as_module: bool = False
) -> str:
    body = f"{statements(sketch.body)}\nreturn {returned}"
    imports = [step.text for step in sketch.definitions if step.text.startswith("import ")]
    definitions = [step.text for step in sketch.definitions if step.text not in imports]
    if as_module:
        own = [text for text in definitions if text.split(" = ")[0] in sketch.layers]
        definitions = [text for text in definitions if text not in own]
        body = re.sub(rf"\b({'|'.join(sketch.layers)})\(", r"self.\1(", body)
        methods = [
            _function("__init__(self)", "\n".join(["super().__init__()", *(f"self.{text}" for text in own)])),
            _function(f"forward({listed(['self', *sketch.parameters])})", body),
        ]
        program = [
            "class Model(torch.nn.Module):\n" + textwrap.indent("\n\n".join(methods), "    "),
            "program = Model()",
        ]
    else:
        program = [_function(f"program({listed(sketch.parameters)})", body)]
    make_inputs = _function("make_inputs()", f"{statements(sketch.setup)}\nreturn {tupled(sketch.parameters)}")
    text = "\n\n\n".join(filter(None, [*definitions, *program, make_inputs, drive]))
    imports += ["import torch.utils.checkpoint"] * ("torch.utils.checkpoint" in text)
    head = "\n".join(dict.fromkeys(["import torch", *imports]))
    if settings:
        head += f"\n\n{settings_line(settings)}"
    return f"{head}\n\n\n{text}\n"


def _function(signature: str, body: str) -> str:
    return f"def {signature}:\n{textwrap.indent(body, '    ')}"
