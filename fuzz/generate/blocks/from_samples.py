"""A block for each operator that torch's own tests have samples of, and for those that only Inductor's tables name.

It is read in a process of its own.
"""

from __future__ import annotations

import contextlib
import functools
import itertools
import operator
import random
from collections.abc import Iterator
from typing import Any

import torch

from fuzz.generate import catalogue
from fuzz.generate.blocks import spelling
from fuzz.generate.blocks.guessing import Guess, open_call
from fuzz.generate.blocks.spelling import Unspellable
from fuzz.generate.literals import listed
from fuzz.generate.operands import dtype_name
from harness.registries import samples, tables

_KEPT = {torch.float32: 30, torch.int64: 4, torch.bool: 1, torch.complex64: 2}  # samples of each operator
_MAX_ELEMENTS, _MAX_LISTED = 2400, 48
_KNOWN = 0.25  # the weight of an operator that the grammar of tensors has too


def read() -> list[dict[str, Any]]:
    found: dict[str, list[str]] = {}
    for name, dtype, calls in samples.by_operator(list(_KEPT)):
        random.Random(name).shuffle(calls)
        texts = (text for args, kwargs in calls for text in _spelt(name, dtype, args, kwargs))
        found.setdefault(name, []).extend(dict.fromkeys(itertools.islice(texts, _KEPT[dtype])))
    sampled = {name.rpartition(".")[2] for name in found}
    for overload in tables.operators():
        name = overload.overloadpacket.__name__
        is_public = name.startswith("_foreach") or (not name.startswith("_") and spelling.is_documented(name))
        writes = overload._schema.is_mutable and not name.startswith("_foreach")
        if overload.namespace == "aten" and is_public and name not in sampled and not writes:
            with contextlib.suppress(Unspellable):
                found.setdefault(name, []).append(Guess(0).text([open_call(overload)]))
    known = {rule.name for rules in catalogue.RULES.values() for rule in rules}
    return [
        {
            "name": f"sampled {name}",
            "texts": texts,
            "weight": len(texts) ** 0.5 / 8 * (_KNOWN if name.rpartition(".")[2] in known else 1),
        }
        for name, texts in found.items()
        if texts
    ]


def _spelt(name: str, dtype: torch.dtype, args: list[Any], kwargs: dict[str, Any]) -> Iterator[str]:
    """The call as a function's, or else as a method's, if eager takes it so."""
    first = next((item for item in args if isinstance(item, torch.Tensor)), None)
    is_private = name.startswith("_") and not name.endswith("__")
    tensor = functools.partial(_tensor, dtype, first, is_private)
    for path in (name.removeprefix("torch."), f"Tensor.{name}", f"ops.aten.{name}"):
        try:
            if path.startswith("Tensor."):
                call = f"{spelling.value(args[0], tensor)}.{name}({spelling.arguments(args[1:], kwargs, tensor)})"
            else:
                call = f"torch.{path}({spelling.arguments(args, kwargs, tensor)})"
            operator.attrgetter(path)(torch)(*args, **kwargs)
        except Exception:  # whatever eager raises
            continue
        # What is private is mostly a step of some derivative, and was never meant to have one itself.
        head = 'MODE = "inference"\n' * is_private
        if is_private and any(isinstance(each, torch.dtype) for each in (*args, *kwargs.values())):
            head += 'DTYPE = "float32"\n'  # it trusts that its tensors have the dtype that it is told
        yield f"{head}a = {call}"
        return


def _tensor(dtype: torch.dtype, first: torch.Tensor | None, is_private: bool, tensor: torch.Tensor) -> str:
    """Data gets the grammar's own values from the sample's range. Indices and boundaries are spelt out.

    So is a private operator's mask, which may be all that keeps it from reading out of bounds.
    """
    if tensor.layout is not torch.strided or tensor.numel() > _MAX_ELEMENTS or tensor.is_quantized:
        raise Unspellable("too large, or sparse")
    words: list[object] = [*tensor.shape]
    words += [f"dtype='{dtype_name(tensor)}'"] * (tensor.dtype is not torch.float32)
    if tensor.is_floating_point() and tensor.numel():
        if not tensor.isfinite().all():
            raise Unspellable("not finite")
        if not (tensor.dim() and tensor.size(-1) > 3 and (tensor.diff() >= 0).all()):
            values = "unit" if tensor.abs().max() < 1 else "positive" if tensor.min() >= 0 else ""
            return f"given({listed(words + [f'values={values!r}'] * bool(values))})"
        tensor = (tensor * 8).round() / 8 + 1 / 64
    elif (
        tensor.is_complex()
        or (tensor.dtype is torch.bool and not is_private)
        or not tensor.numel()
        or (tensor is first and dtype is torch.int64)
    ):
        return f"given({listed(words)})"
    if tensor.numel() > _MAX_LISTED:
        raise Unspellable("too long to spell out")
    named = f", dtype={tensor.dtype}" * (tensor.dtype not in (torch.int64, torch.float32))
    return f"argument(torch.tensor({tensor.tolist()}{named}))"
