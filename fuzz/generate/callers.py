"""Writes `drive`, the caller. How the outputs are used, and what is passed next time, is part of the test.

A caller gives the lines after `x, y = inputs`. It passes other values, shapes or aliasing only where the sketch says
that the program stays well defined with them.
"""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import torch

from fuzz.generate import literals
from fuzz.generate.builder import Builder
from fuzz.generate.eager import Rejected
from fuzz.generate.literals import Shape, kind, listed, tupled
from fuzz.generate.operands import dtype_name


@dataclass(frozen=True)
class Call:
    """A finished program, as its caller sees it."""

    b: Builder
    inputs: dict[str, object]  # as make_inputs gives them
    outputs: dict[str, torch.Tensor]  # by the expression that reaches each
    writable: tuple[str, ...]  # the outputs that do not overlap themselves
    flat: bool  # whether `out` is a tuple of several tensors

    def run(self, **replaced: str) -> str:
        return f"run({listed([replaced.get(name, name) for name in self.inputs])})"

    @property
    def tensors(self) -> dict[str, torch.Tensor]:
        return {name: value for name, value in self.inputs.items() if isinstance(value, torch.Tensor)}

    @property
    def floats(self) -> list[str]:
        return [name for name, tensor in self.tensors.items() if tensor.is_floating_point()]

    @property
    def tracked(self) -> list[str]:
        return [name for name in self.floats if self.tensors[name].requires_grad]

    @property
    def losses(self) -> list[str]:
        return [text for text, tensor in self.outputs.items() if tensor.requires_grad and tensor.is_floating_point()]

    def loss(self) -> str:
        output = self.b.pick(self.losses)
        return self.b.pick((f"{output}.sum()", f"({output} * {output}).sum()"))

    def gradients(self, options: str = "") -> str:
        _require(bool(self.tracked))
        return f"torch.autograd.grad({self.loss()}, {tupled(self.tracked)}, allow_unused=True{options})"

    def another(self, name: str, shape: Shape | None = None, tracked: bool | None = None) -> str:
        """A closed expression for a tensor that can stand in for this input."""
        old = self.tensors[name]
        tracked = old.requires_grad if tracked is None else tracked
        shape = tuple(old.shape) if shape is None else shape
        text = literals.tensor(self.b.choices, shape, dtype_name(old), self.b.profile.device, tracked=tracked)
        return text + " * 1" * (tracked and not old.is_leaf)

    def require_repeatable(self) -> None:
        """For a second call on the same inputs, as the first call left them."""
        sketch = self.b.sketch
        _require(
            not (
                sketch.writes_input and (sketch.delicate or (self.b.scripted and "family:metadata" in sketch.features))
            )
        )

    def require_separable(self) -> None:
        """For a call that replaces inputs. A trace takes one object passed twice for one input."""
        _require(not self.b.scripted or len({id(tensor) for tensor in self.tensors.values()}) == len(self.tensors))

    def require_tolerant(self) -> None:
        """For a call on other values."""
        sketch = self.b.sketch
        _require(
            not sketch.delicate and not (sketch.entangled and any(t._base is not None for t in self.tensors.values()))
        )


def _require(condition: bool) -> None:
    if not condition:
        raise Rejected("this caller does not suit the program")


def backward_from_each(call: Call) -> list[str]:
    _require(len(call.losses) > 1)
    options = call.b.pick(("", "", "", "retain_graph=True"))
    if call.flat and len(call.losses) == len(call.outputs):
        steps = ["for piece in out:", f"    piece.sum().backward({options})"]
    else:
        steps = [f"{output}.sum().backward({options})" for output in call.losses]
    return [f"out = {call.run()}", *steps, "return out"]


def backward_from_one(call: Call) -> list[str]:
    return [f"out = {call.run()}", f"{call.loss()}.backward()", "return out"]


def backward_twice(call: Call) -> list[str]:
    return [
        f"out = {call.run()}",
        f"{call.loss()}.backward(retain_graph=True)",
        f"{call.loss()}.backward()",
        "return out",
    ]


def training_steps(call: Call) -> list[str]:
    call.require_repeatable()
    step = [f"out = {call.run()}", f"{call.loss()}.backward()"]
    leaves = [name for name in call.tracked if call.tensors[name].is_leaf]
    if leaves and not call.b.sketch.delicate and call.b.choices.chance(0.4):
        leaf = call.b.pick(leaves)
        step += ["with torch.no_grad():", f"    {leaf}.mul_(0.5)"]
    return [f"for _ in range({call.b.choices.between(2, 3)}):", *(f"    {line}" for line in step), "return out"]


def two_calls_then_backward(call: Call) -> list[str]:
    _require(not call.b.sketch.writes_input)
    loss = call.loss()
    return [
        f"first = {call.run()}",
        f"out = {call.run()}",
        f"{loss.replace('out', 'first')}.backward()",
        "return first, out",
    ]


def same_inputs_again(call: Call) -> list[str]:
    call.require_repeatable()
    return [f"first = {call.run()}", f"second = {call.run()}", f"out = {call.run()}", "return first, second, out"]


def _again(
    call: Call, others: dict[str, str], setup: tuple[str, ...] = (), observed: tuple[str, ...] = ()
) -> list[str]:
    _require(bool(others))
    call.require_separable()
    names = {name: f"other_{name}" for name in others}
    return [
        f"first = {call.run()}",
        *setup,
        *(f"{names[name]} = {text}" for name, text in others.items()),
        f"out = {call.run(**names)}",
        f"return {listed(['first', 'out', *names.values(), *observed])}",
    ]


def other_values(call: Call) -> list[str]:
    call.require_tolerant()
    others = {name: call.another(name) for name in call.tensors}
    for name, value in call.inputs.items():
        if type(value) in (int, float):
            others[name] = repr(call.b.pick((2, 3) if isinstance(value, int) else (0.25, 2.5)))
    return _again(call, others)


def other_shapes(call: Call) -> list[str]:
    call.require_tolerant()
    old = call.b.pick(sorted({size for tensor in call.tensors.values() for size in tensor.shape if size > 1}))
    new = old + call.b.pick((1, 2, 5))
    shapes = {name: tuple(new if size == old else size for size in t.shape) for name, t in call.tensors.items()}
    _require(all(torch.Size(shape).numel() <= 1024 for shape in shapes.values()))
    return _again(call, {name: call.another(name, shape) for name, shape in shapes.items()})


def other_strides(call: Call) -> list[str]:
    """The same values and shapes, with two axes in another order in memory."""
    call.require_tolerant()
    call.require_repeatable()
    _require(not call.b.sketch.entangled)
    names = [name for name, tensor in call.tensors.items() if sum(size > 1 for size in tensor.shape) > 1]
    others = {}
    for name in names if call.b.choices.chance(0.5) else [call.b.pick(names)]:
        first, *_, last = (axis for axis, size in enumerate(call.tensors[name].shape) if size > 1)
        swap = f".transpose({first}, {last})" * call.tensors[name].is_contiguous()
        others[name] = f"{name}{swap}.clone(memory_format=torch.contiguous_format){swap}"
    return _again(call, others)


def other_dtype(call: Call) -> list[str]:
    call.require_tolerant()
    call.require_repeatable()
    _require(not call.b.sketch.entangled)
    return _again(call, {name: f"{name}.double()" for name in call.floats if call.tensors[name].dtype == torch.float32})


def other_aliasing(call: Call) -> list[str]:
    call.require_tolerant()
    _require(not call.b.sketch.entangled)
    tensors = call.tensors
    first, second = call.b.pick(
        [
            (p, q)
            for p in call.floats
            for q in call.floats
            if p < q and tensors[p].shape == tensors[q].shape and tensors[p].dtype == tensors[q].dtype
        ]
    )
    shape = tuple(tensors[first].shape)
    if shape and call.b.choices.chance(0.7):
        pool, parts = call.another(first, (shape[0] + 1, *shape[1:])), ("pool[:-1]", "pool[1:]")
    else:
        pool, parts = call.another(first), ("pool", "pool")
    return _again(call, dict(zip((first, second), parts, strict=True)), (f"pool = {pool}",), ("pool",))


def other_requires_grad(call: Call) -> list[str]:
    call.require_repeatable()
    name = call.b.pick(call.floats)
    if call.tensors[name].requires_grad:
        return _again(call, {name: f"{name}.detach()"})
    call.require_tolerant()
    _require(not any(facts.special for facts in call.b.sketch.facts.values()))
    return _again(call, {name: call.another(name, tracked=True)})


def warm_cache(call: Call) -> list[str]:
    """Compiles again, when the graph caches hold this program for inputs that are the same or nearly so."""
    _require(not call.b.sketch.writes_input)
    name = call.b.pick(call.floats)
    forms = [name, f"{name}.detach()"]
    if not call.b.sketch.delicate:
        forms += [f"{name}.double()", *[f"{name}.mT.contiguous().mT"] * 2 * (call.tensors[name].dim() > 1)]
    lines = _again(call, {name: call.b.pick(forms)}, ("torch.compiler.reset()",))
    return lines[:-1] + [f"{call.loss()}.backward()" for _ in call.losses[:1]] + ["return first, out"]


def change_input_before_backward(call: Call) -> list[str]:
    facts = call.b.sketch.facts
    _require(not {"op:set_", "op:assign_data"} & call.b.sketch.features)
    name = call.b.pick([name for name in call.floats if name in facts and not facts[name].readonly])
    return [
        f"out = {call.run()}",
        "with torch.no_grad():",
        f"    {name}.mul_(2)",
        f"{call.loss()}.backward()",
        "return out",
    ]


def change_output(call: Call) -> list[str]:
    output = call.b.pick([text for text in call.writable if kind(call.outputs[text].dtype) in "fh"])
    backward = [f"{call.loss()}.backward()"] if call.losses else []
    return [f"out = {call.run()}", f"{output}.{call.b.pick(('mul_(3)', 'add_(1)'))}", *backward, "return out"]


def track_output(call: Call) -> list[str]:
    output = call.b.pick([text for text, t in call.outputs.items() if t.is_floating_point() and not t.requires_grad])
    _require(len(call.outputs) > 1)
    return [f"out = {call.run()}", f"{output}.requires_grad_()", "return out"]


def differentiate_twice(call: Call) -> list[str]:
    name = call.b.pick(call.tracked)
    return [
        f"out = {call.run()}",
        f"(slope,) = torch.autograd.grad({call.loss()}, {name}, create_graph=True)",
        f"curvature = torch.autograd.grad(slope.sum(), {name}, allow_unused=True)",
        "return out, slope, curvature",
    ]


def hessian(call: Call) -> list[str]:
    _require(not call.b.sketch.writes_input)
    name = call.b.pick([name for name in call.tracked if call.tensors[name].numel() <= 8])
    body = [f"    out = {call.run()}", f"    return {call.loss()}"]
    return [f"def loss({name}):", *body, f"return torch.autograd.functional.hessian(loss, {name})"]


def input_gradients(call: Call) -> list[str]:
    return [f"out = {call.run()}", f"grads = {call.gradients()}", "return out, grads"]


def without_grad(call: Call) -> list[str]:
    _require(bool(call.tracked))
    call.require_repeatable()
    quiet, plain = ["with torch.no_grad():", f"    quiet = {call.run()}"], [f"out = {call.run()}"]
    return [*(quiet + plain if call.b.choices.chance(0.5) else plain + quiet), "return quiet, out"]


def view_without_grad(call: Call) -> list[str]:
    """As an optimizer does: work on a view of a parameter with grad mode off."""
    _require(not call.b.sketch.delicate)
    facts = call.b.sketch.facts
    name = call.b.pick([name for name in call.tracked if name in facts and not facts[name].readonly])
    run = call.run(**{name: "window"})
    steps = [f"window = {name}.view_as({name})", "window.add_(1)", f"first = {run}", f"out = {run}"]
    return ["with torch.no_grad():", *(f"    {line}" for line in steps), "return first, out"]


def checkpointed(call: Call) -> list[str]:
    _require(not call.b.sketch.effects)
    run = f"torch.utils.checkpoint.checkpoint({listed(['run', *call.inputs])}, use_reentrant=False)"
    return [f"out = {run}", f"grads = {call.gradients()}", "return out, grads"]


Caller = Callable[[Call], list[str]]
AGAIN = "again"  # what a profile wants for any second call on other inputs
_ASKED = 1000  # the further weight of a caller that the profile wants

# Each with its weight, and whether a trace stays faithful under it.
CALLERS: tuple[tuple[Caller, float, bool], ...] = (
    (backward_from_each, 16, True),
    (backward_from_one, 2, True),
    (backward_twice, 1.5, True),
    (training_steps, 5, True),
    (two_calls_then_backward, 1, True),
    (same_inputs_again, 0.6, True),
    (other_values, 1.5, True),
    (other_shapes, 3, False),
    (other_strides, 1.5, False),
    (other_dtype, 0.5, False),
    (other_aliasing, 12, False),
    (other_requires_grad, 1.5, True),
    (change_input_before_backward, 1.5, True),
    (change_output, 1.3, True),
    (track_output, 0.5, True),
    (differentiate_twice, 0.7, True),
    (hessian, 1.2, False),
    (input_gradients, 1, True),
    (without_grad, 1.5, False),
    (view_without_grad, 1.5, False),
    (checkpointed, 0.7, False),
    (warm_cache, 0.8, False),
)


def write_drive(call: Call, only: Mapping[str, float] | None = None) -> tuple[str, str]:
    """The name of a caller that suits the program, and the text of its `drive`. `only` has other weights, by name."""
    left = [(caller, weight) for caller, weight, traceable in CALLERS if traceable or not call.b.scripted]
    if only is not None:
        left = [(caller, only[caller.__name__]) for caller, _ in left if caller.__name__ in only]
    if call.b.sketch.kept:  # outputs that were made together are most telling when they are used apart
        left = [(caller, weight * (4 if caller is backward_from_each else 1)) for caller, weight in left]
    asked = set(call.b.profile.wants("caller"))
    asked |= {caller.__name__ for caller, _ in left if AGAIN in asked and caller.__name__.startswith("other_")}
    left = [(caller, weight + _ASKED * (caller.__name__ in asked)) for caller, weight in left]
    while left and call.inputs:
        entry = call.b.choices.weighted(left, [weight for _, weight in left])
        left.remove(entry)
        try:
            lines = entry[0](call)
        except Rejected:
            continue
        return entry[0].__name__, as_drive(list(call.inputs), lines)
    raise Rejected("no caller suits the program")


def as_drive(names: list[str], lines: list[str]) -> str:
    body = "\n".join([f"{listed(names) if len(names) > 1 else tupled(names)} = inputs", *lines])
    return "def drive(run, inputs):\n" + textwrap.indent(body.replace("run(...)", f"run({listed(names)})"), "    ")
