"""AOTInductor: an exported program is compiled, packaged and loaded. A script holds `package` as it does `trace`."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Callable, Collection, Iterator
from typing import Any
from unittest import mock

import torch

from harness.targets import export, flags, lookup
from harness.targets.base import Compiled, Target
from harness.targets.dynamo import why_missing as why_no_inductor


def why_missing(target: Target, device: str) -> str:
    return why_no_inductor(lookup("inductor"), device)


def package(ep: Any, model: torch.nn.Module, on: Collection[str]) -> Callable[..., Any]:
    """The package is handed the module's own buffers, since it lets nobody read those that it has."""
    os.environ["AOTI_RUNTIME_CHECK_INPUTS"] = "1"
    module: Any = torch._inductor.aoti_load_package(torch._inductor.aoti_compile_and_package(ep))
    if "layers" in on:
        written = {name: t for name, t in model.named_buffers() if name in module.get_constant_fqns()}
        if written:
            module.load_constants(written, check_full_update=False, user_managed=True)
    return module  # type: ignore[no-any-return]


@contextlib.contextmanager
def packaged(program: Any, settings: dict[str, Any], target: Target) -> Iterator[Compiled]:
    with mock.patch.dict(os.environ), export.exported(program, settings, target, package) as result:
        result.casts_as_eager = bool(flags.read("inductor.emulate_precision_casts"))
        result.own_random = not flags.read("inductor.fallback_random")
        yield result
