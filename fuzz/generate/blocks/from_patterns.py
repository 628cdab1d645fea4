"""A block for each pattern that Inductor's registry describes well enough. It is read in a process of its own."""

from __future__ import annotations

import contextlib
import inspect
import re
from collections.abc import Callable
from typing import Any

import torch
from torch.overrides import TorchFunctionMode
from torch.utils._pytree import tree_map_only

from fuzz.generate.blocks import spelling
from fuzz.generate.blocks.guessing import Guess
from fuzz.generate.blocks.spelling import Text, Unspellable
from fuzz.generate.literals import listed
from fuzz.generate.operands import dtype_name
from harness.registries import patterns

_GUESSES = 3
_SIZES = ((2, 3, 4, 5, 6, 7), (4,) * 6, (2, 2, 5, 16, 17, 17))  # in place of an example's, from its smallest up
_WEIGHT = 0.04  # there are hundreds, and a run stresses those that have not fired


def read() -> list[dict[str, Any]]:
    found: dict[tuple[str, ...], dict[str, Any]] = {}
    for pattern in (each for each in patterns.described() if each.can_run):
        texts, settings = [], f"SETTINGS = {pattern.settings!r}" + "\n@@frozen_options" * pattern.frozen
        for number in range(_GUESSES):
            with contextlib.suppress(Unspellable):
                if pattern.example:
                    texts.append(_recorded(pattern.example, _SIZES[number], pattern.frozen))
                elif pattern.roots:
                    texts.append(Guess(number, pattern.frozen).text(pattern.roots))
        if texts := list(dict.fromkeys(f"{settings}\n{text}" for text in texts)):
            weight = _WEIGHT * (3 if pattern.example else 1)
            found[tuple(texts)] = {"name": pattern.name, "texts": texts, "weight": weight, "pattern": pattern.name}
            found[tuple(texts)]["file"] = pattern.file.rpartition("/")[2].removesuffix(".py")
    return list(found.values())


class _Recording(TorchFunctionMode):
    """Writes down each call of torch that makes a tensor."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self.names: dict[torch.Tensor, Text] = {}

    def __torch_function__(self, func: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None) -> Any:
        result = func(*args, **kwargs or {})
        if isinstance(result, torch.Tensor) and (result not in self.names or func.__name__.endswith("_")):
            usual = inspect.signature(func).parameters if inspect.isfunction(func) else {}
            named = {
                key: item for key, item in (kwargs or {}).items() if key not in usual or usual[key].default is not item
            }
            spelt = tree_map_only(torch.Tensor, self.name_of, (list(args), named))
            is_overload = isinstance(
                func, torch._ops.OpOverload | torch._ops.OpOverloadPacket
            )  # its public name may differ
            self.let(
                result,
                f"torch.ops.{func}({spelling.arguments(*spelt)})" if is_overload else spelling.call(func, *spelt),
            )
        return result

    def name_of(self, tensor: torch.Tensor) -> Text:
        if tensor not in self.names:
            raise Unspellable("a tensor from elsewhere")
        return self.names[tensor]

    def let(self, tensor: torch.Tensor, expression: str) -> None:
        self.names[tensor] = Text(f"t{len(self.lines)}")
        self.lines.append(f"{self.names[tensor]} = {expression}")


def _recorded(example: patterns.Example, sizes: tuple[int, ...], frozen: bool) -> str:
    """What the pattern's search function does to small tensors that are like its examples."""
    tensors = [item for item in example.inputs if isinstance(item, torch.Tensor)]
    lengths = sorted({length for tensor in tensors for length in tensor.shape if length > 1})
    smaller = {length: sizes[min(at, len(sizes) - 1)] for at, length in enumerate(lengths)}
    recording, given = _Recording(), list[Any]()
    for item in example.inputs:
        if not isinstance(item, torch.Tensor) or (not item.dim() and item.is_floating_point()):
            given.append(2.0 if isinstance(item, torch.Tensor) else item)  # a 0-d example stands for a number
            continue
        order = sorted(range(item.dim()), key=item.stride().__getitem__, reverse=True)
        shape = [smaller.get(item.size(dim), item.size(dim)) for dim in order]
        has_gaps = item.dim() > 1 and item.stride(order[0]) > item.stride(order[1]) * item.size(order[1])
        shape[1:2] = [length + has_gaps for length in shape[1:2]]
        dtype = f", dtype='{dtype_name(item)}'" * (item.dtype is not tensors[0].dtype)
        dtype += ", tracked=False" * (example.training and not item.requires_grad)
        given.append(torch.ones(shape, dtype=item.dtype))
        recording.let(given[-1], f"{'weight' if len(given) > 1 else 'given'}({listed(shape)}{dtype})")
        with recording:
            given[-1] = given[-1].narrow(1, 0, shape[1] - 1) if has_gaps else given[-1]
            if order != sorted(order):
                given[-1] = given[-1].permute([order.index(dim) for dim in range(item.dim())])
    names = list(inspect.signature(example.search).parameters)
    open_names = [name for name in names if name not in example.scalars]
    stream = torch.get_rng_state()
    try:
        with recording:
            result = example.search(**dict(zip(open_names, given, strict=False)), **example.scalars)
    except (RuntimeError, TypeError, ValueError, IndexError, AssertionError) as error:
        raise Unspellable(str(error)) from None
    dtype = dtype_name(tensors[0])
    head = [f'MODE = "{"frozen" if frozen else "training" if example.training else "inference"}"', f'DTYPE = "{dtype}"']
    if not torch.equal(stream, torch.get_rng_state()):  # the pattern is of Inductor's own way to draw
        head.append("SETTINGS = {'inductor.fallback_random': False}")
    results = result if isinstance(result, tuple | list) else [result]
    text = "\n".join([*head, *recording.lines, f"return {listed([recording.name_of(each) for each in results])}"])
    return re.sub(r"\bfloat16\b", "<[half:: float16||bfloat16]>", text)
