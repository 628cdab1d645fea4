"""Statements that eager rejects, to find errors that a compiler loses. Each one ends its program."""

from __future__ import annotations

from fuzz.generate.builder import Builder
from fuzz.generate.eager import Rejected
from fuzz.generate.operands import Wanted, obtain
from fuzz.generate.rules import Form, Operator, Production


def _wrong(name: str, form: Form, wanted: Wanted, script: bool = True, weight: float = 1) -> Production:
    operator = Operator(name, form, wanted.kinds)

    def build(b: Builder) -> None:
        b.risk(operator.spell(b, obtain(b, wanted)))
        if not b.sketch.fails:
            raise Rejected("eager takes it")

    return Production(name, build, weight, script=script, kinds=wanted.kinds)


_FLOAT, _MATRIX = Wanted("f", (1, 4)), Wanted("f", (2, 3))

RULES = [
    _wrong("bad_broadcast", lambda a: f"{a.x} + {a.tensor(a.shape[-1] + 2)}", _FLOAT),
    _wrong("bad_dimension", "{x}.sum({rank}) || {x}.softmax({rank}) || {x}.flip([0, 0]) || {x}.cumsum({rank})", _FLOAT),
    _wrong("bad_view", "{x}.mT.view(-1) || {x}.view({numel}, 2) || {x}.narrow({dim}, 1, {n})", _MATRIX),
    _wrong(
        "bad_dtype",
        "{x} @ {x}.mT.half() || {x}.bitwise_not() || {x}.lerp({x}.long(), 0.5) || torch.cat([{x}, {x}[0]])",
        _MATRIX,
    ),
    _wrong(
        "bad_integer",
        "{x}.mean() || {x}.softmax(0) || {x}.clone().div_(2) || {x}.clone().add_(0.5) || {x}.pow(-1)",
        Wanted("i", (1, 3)),
    ),
    _wrong("bad_bool", "{x} - {x} || {x}.neg() || {x}.argmax() || {x}.relu()", Wanted("b", (1, 3))),
    _wrong(
        "bad_argument",
        "torch.celu_({x}.clone(), 0.0) || F.celu({x}, 0.0) || F.softshrink({x}, -1.0) || F.dropout({x}, 1.5) || "
        "F.hardtanh({x}, 1.0, -1.0) || F.huber_loss({x}, {x}, delta=-1.0) || {x}.topk({n} + 1, {dim})[0] || "
        "{x}.repeat([-1] * {rank}) || {x}[:0].amax(0)",
        _FLOAT,
        weight=6,
    ),
    _wrong("bad_write_to_leaf", "{x}.mul_(2) || {x}[0].add_(1)", Wanted("f", (1, 3), tracked=True), script=False),
    _wrong(
        "bad_write_to_piece",
        "({x} * 2).unbind(0)[0].mul_(2) || ({x} * 2).split(1)[0].zero_()",
        Wanted("f", (1, 3), tracked=True),
        script=False,
    ),
    _wrong("bad_out", "torch.sin({x}, out=torch.zeros_like({x}))", Wanted("f", tracked=True), script=False),
    _wrong(
        "bad_grad",
        "torch.autograd.grad({x}.detach().sum(), {x})[0] || torch.func.grad(torch.sin)({x})",
        Wanted("f", (1, 3), tracked=True),
        script=False,
    ),
]
