"""Checks a case, and then calls what it compiled on further inputs, each for a hundredth of the cost.

This is only a screen: it compares loosely and asks no oracle. An input that it suspects becomes a case of its own.
"""

from __future__ import annotations

import time
import types
from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch.utils._pytree import tree_leaves

from harness import supervision
from harness.check import check
from harness.further import Further, Swept
from harness.observe import gpu, modes, steps
from harness.observe.loading import loaded, reseed
from harness.oracles import numbers
from harness.rules import Rule
from harness.targets.base import CannotTake, Compiled

_SLACK = {2: 4.0}  # in default tolerances, by the bytes of a float
_WIDE_SLACK = 30.0
Seen = dict[str, torch.Tensor | None]


def sweep(
    source: str, target: str, rules: tuple[Rule, ...], device: str, backend: str | None, further: Sequence[Further]
) -> Swept:
    suspects: dict[int, tuple[str, ...]] = {}
    seconds = []

    def go_on(module: types.ModuleType, compiled: Compiled) -> None:
        started = time.process_time()
        with loaded(source) as eager:
            # What differs on the case's own inputs is the oracles' business, and says nothing about other inputs.
            anyway = _differing(eager, module, compiled, Further("", {}), source, "further")
            for number, inputs in enumerate(further if anyway is not None and "" not in anyway else ()):
                subjects = _differing(eager, module, compiled, inputs, source, f"{target} #{number}")
                if subjects is not None:
                    suspects[number] = tuple(subject for subject in subjects if subject not in (anyway or ()))
        seconds.append(time.process_time() - started)

    result = check(source, target, rules, device, backend, while_compiled=go_on if further else None)
    return Swept(result, suspects, sum(seconds))


def _differing(
    eager: types.ModuleType, module: types.ModuleType, compiled: Compiled, inputs: Further, source: str, phase: str
) -> list[str] | None:
    """None if eager rejects these inputs, or the target need not take them. "" says that only the target raised."""
    maker = compile(inputs.maker(source), "<further>", "exec")
    supervision.enter("further")
    try:
        with modes.kept(), modes.uncompiled():
            expected = _call(eager, eager.program, maker, inputs.differentiated)
    except Exception:  # the program under test runs here
        return None
    supervision.enter(phase)
    try:
        with modes.kept(), torch.compiler.set_stance("eager_on_recompile"):
            actual = _call(module, compiled.run, maker, inputs.differentiated)
    except CannotTake:
        return None
    except Exception:
        return [""]
    return [subject for subject, value in expected.items() if not _close(value, actual.get(subject))]


def _call(module: types.ModuleType, run: Callable[..., Any], maker: types.CodeType, differentiated: bool) -> Seen:
    scope = dict(vars(module))
    exec(maker, scope)
    reseed(0)
    inputs = scope["make_inputs"]()
    with gpu.synchronised():
        out = scope["drive"](run, inputs) if "drive" in scope else run(*inputs)
        named = {f"out[{k}]": t for k, t in enumerate(tree_leaves(out)) if isinstance(t, torch.Tensor)}
        given = {f"inputs[{k}]": t for k, t in enumerate(inputs) if isinstance(t, torch.Tensor)}
        seen: Seen = {name: tensor.detach() for name, tensor in (named | given).items()}
        roots = [tensor for tensor in named.values() if tensor.requires_grad]
        tracked = {name: tensor for name, tensor in given.items() if tensor.requires_grad}
        if differentiated and roots and tracked and "drive" not in scope:
            weights = [steps.cotangent(tensor, k) for k, tensor in enumerate(roots)]
            gradients = torch.autograd.grad(roots, list(tracked.values()), weights, allow_unused=True)
            seen |= {f"{name}.grad": gradient for name, gradient in zip(tracked, gradients, strict=True)}
    return seen


def _close(expected: torch.Tensor | None, actual: torch.Tensor | None) -> bool:
    if expected is None or actual is None:
        return expected is actual
    if (expected.shape, expected.dtype) != (actual.shape, actual.dtype):
        return False
    try:
        if torch.equal(expected, actual):
            return True
        slack = _SLACK.get(expected.element_size(), _WIDE_SLACK)
        return not (numbers.distance(expected, actual) > slack * numbers.tolerance(expected)).any()
    except (RuntimeError, TypeError):  # a tensor with no kernels for this
        return True
