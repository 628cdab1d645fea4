"""Calls of `nn.Module`s with parameters and buffers, defined at the top of the case."""

from __future__ import annotations

import torch

from fuzz.generate.builder import Builder
from fuzz.generate.operands import Need, Wanted, obtain
from fuzz.generate.rules import Production


def _call(b: Builder, x: str, constructor: str) -> None:
    name = b.name("layer")
    moved = "" if b.profile.device == "cpu" else f'.to("{b.profile.device}")'
    b.define(f"{name} = {constructor}{'.double()' * (b[x].dtype is torch.float64)}{moved}")
    b.sketch.layers.append(name)
    b.sketch.effects += 1
    b.let(f"{name}({x})")


def linear(b: Builder) -> None:
    x = obtain(b, Wanted("f", (1, 3)))
    first = f"torch.nn.Linear({b[x].shape[-1]}, 3{b.pick(('', ', bias=False'))})"
    _call(b, x, b.pick((first, f"torch.nn.Sequential({first}, torch.nn.Tanh(), torch.nn.Linear(3, 2))")))


def convolution(b: Builder) -> None:
    x = obtain(b, Wanted("f", (3, 4), limit=1024))
    _call(b, x, f"torch.nn.Conv{b[x].dim() - 2}d({b[x].shape[1]}, 2, 2, padding=1)")


def normalization(b: Builder) -> None:
    x = obtain(b, Wanted("f", (2, 3), Need.DISTINCT))
    batch = f"torch.nn.BatchNorm1d({b[x].shape[1]})"
    _call(b, x, b.pick((batch, batch, f"{batch}.eval()", f"torch.nn.LayerNorm({b[x].shape[-1]})")))


def stateful(b: Builder) -> None:
    x = obtain(b, Wanted("f"))
    name = b.name("Stateful")
    update = b.pick(
        ("self.state.add_(1)", "self.state.mul_(0.5).add_(t.detach().mean())", "self.state = self.state + 1")
    )
    lines = [update, "result = t * self.gain + self.state"]
    b.define(
        f"class {name}(torch.nn.Module):\n"
        "    def __init__(self):\n"
        "        super().__init__()\n"
        "        self.gain = torch.nn.Parameter(torch.tensor(1.5))\n"
        '        self.register_buffer("state", torch.tensor(0.25))\n\n'
        "    def forward(self, t):\n"
        + "".join(f"        {line}\n" for line in b.choices.sample(lines, 2))
        + "        return result"
    )
    _call(b, x, f"{name}()")


RULES = [
    Production("module_linear", linear, 3, kinds="f"),
    Production("module_convolution", convolution, kinds="f"),
    Production("module_normalization", normalization, 2, kinds="f"),
    Production("module_stateful", stateful, 3, kinds="f"),
]
