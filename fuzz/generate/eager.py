"""Runs generated text in eager. This is the one place in the grammar where an exception is the program's own."""

from __future__ import annotations

import contextlib
import warnings
from collections.abc import Iterator
from types import CodeType
from typing import Any

import torch

from harness.observe import gpu, steps
from harness.observe.loading import loaded, python_random_kept, reseed

Namespace = dict[str, Any]


class Rejected(Exception):
    """This attempt leads to no usable program. Whoever made it undoes it and draws again."""


@contextlib.contextmanager
def isolated(device: str) -> Iterator[None]:
    """Run in grad mode, from a fixed seed and without warnings, and put all three back afterwards."""
    gpus = range(torch.cuda.device_count()) if device.startswith("cuda") else ()
    with (
        gpu.synchronised(),  # a lost device fails to take its seed back, and that error would hide the loss
        torch.random.fork_rng(gpus),
        python_random_kept(),
        warnings.catch_warnings(action="ignore"),
        torch.enable_grad(),
    ):
        reseed(0)
        yield


@contextlib.contextmanager
def running() -> Iterator[None]:
    """Turn whatever the program raises into a rejection."""
    try:
        with gpu.synchronised():
            yield
    except Exception as error:
        raise Rejected(f"{type(error).__name__}: {error}") from error


def prepare(text: str) -> CodeType:
    """Compile text. A syntax error is a fault of the grammar, so it is no rejection."""
    return compile(text, "<generated>", "exec", dont_inherit=True)


def execute(code: CodeType, namespace: Namespace) -> None:
    with running():
        exec(code, namespace)


def load(source: str) -> Namespace:
    namespace: Namespace = {"__name__": "case"}
    execute(prepare(source), namespace)
    return namespace


def tensors(value: object) -> list[torch.Tensor]:
    """The tensors in a value, however deep in tuples, lists and dicts."""
    if isinstance(value, torch.Tensor):
        return [value]
    if isinstance(value, dict):
        value = list(value.values())
    return [found for item in value for found in tensors(item)] if isinstance(value, tuple | list) else []


def finite(tensor: torch.Tensor) -> bool:
    return not (tensor.is_floating_point() or tensor.is_complex()) or bool(tensor.detach().isfinite().all())


def gradients(outputs: list[torch.Tensor], inputs: list[torch.Tensor]) -> list[torch.Tensor]:
    """Differentiate whatever can be, without freeing the graph or touching `.grad`."""
    outputs = [output for output in outputs if output.requires_grad]
    inputs = [given for given in inputs if given.requires_grad]
    if not (outputs and inputs):
        return []
    with running():
        seeds = [torch.ones_like(output) for output in outputs]
        return tensors(torch.autograd.grad(outputs, inputs, seeds, retain_graph=True, allow_unused=True))


def rehearse(source: str, only_finite: bool = False, halved: bool = False) -> None:
    """Run a whole case with its `drive`, or else with one call and a backward. Raises `Rejected` if that fails."""
    with running(), loaded(source) as module:
        case = vars(module)
        inputs = case["make_inputs"]()
        steps.halve_floats(tuple(tensors(inputs)) if halved else ())
        if "drive" in case:
            results = tensors(case["drive"](case["program"], inputs))
            results += tensors([given.grad for given in tensors(inputs) if given.is_leaf])
        else:
            results = tensors(case["program"](*inputs))
            parameters = list(case["program"].parameters()) if isinstance(case["program"], torch.nn.Module) else []
            results += gradients(results, tensors(inputs) + parameters)
        usable = not only_finite or all(map(finite, results))
    if not usable:
        raise Rejected("a result or a gradient is not finite")
