"""Every target's declaration. No torch here: the module that a declaration names is imported in a worker."""

from __future__ import annotations

from typing import Any

from harness.targets.base import Target

LADDER = ("dynamo", "aot_eager", "aot_eager_decomp_partition", "inductor")
_BLOCKS = {"features": 0.08, "operators": 0.04}


def _torch_compile(name: str, backend: str, **traits: Any) -> Target:
    spelling = f"torch.compile(program, backend={'backend' if ':' in name else repr(backend)}{{options}})"
    return Target(name, "harness.targets.dynamo:compiled", spelling.replace("'", '"'), backend=backend, **traits)


def _torchscript(name: str, spelling: str, share: float) -> Target:
    fuse = "torch._C._jit_override_can_fuse_on_cpu(True)\ntorch._C._jit_set_te_must_use_llvm_cpu(False)"
    return Target(
        name,
        f"harness.targets.torchscript:{name}",
        spelling,
        preamble={"jit.fuse": fuse},
        twins=("script", "trace"),
        dialect="script",
        rounds=3,  # the first call profiles, the second optimises, the third runs what was optimised
        needs=f"torch.jit.{name}",
        default=True,
        share=share,
        owner="oncall: jit",
        not_for_upstream="TorchScript is no longer maintained, and its issues are being closed",
    )


def _ahead_of_time(name: str, compile: str, last_step: str, **traits: Any) -> Target:
    steps = (*(f"harness.targets.export:{step}" for step in ("wrap", "trace", "transform")), last_step)
    return Target(
        name,
        f"harness.targets.{name}:{compile}",
        "exported(program)",
        steps=steps,
        dialect=name,
        default=True,
        **traits,
    )


TARGETS = (
    _torch_compile("dynamo", "eager", default=True, share=0.6, interprets=True, owner="module: dynamo"),
    _torch_compile("eager", "eager", interprets=True),
    _torch_compile(
        "aot_eager",
        "aot_eager",
        below=LADDER[:1],
        default=True,
        share=0.3,
        further=2,
        blocks={**_BLOCKS, "cells": 0.05},
    ),
    _torch_compile(
        "aot_eager_decomp_partition", "aot_eager_decomp_partition", below=LADDER[:2], further=2, blocks={"cells": 0.3}
    ),
    _torch_compile(
        "inductor",
        "inductor",
        below=LADDER[:3],
        time_factor=6,
        further=6,
        builds_kernels=True,
        screen="harness.targets.passes:backend",
        default=True,
        share=0.25,
        owner="module: inductor",
        blocks={"patterns": 1.0, "features": 0.7, "operators": 0.37, "costly": 0.2, "cells": 0.15},
        screened={"patterns": 1.2, "features": 1.0},
    ),
    _ahead_of_time(
        "export",
        "exported",
        "harness.targets.export:unlift",
        below=LADDER[:3],  # it shares their fake tensors, functionalization and decompositions
        needs="torch.export.ShapesCollection",
        time_factor=2,
        owner="oncall: export",
        share=0.3,
        blocks={"modules": 0.15, "features": 0.08, "operators": 0.12},
        further=1,
    ),
    _ahead_of_time(
        "aoti",
        "packaged",
        "harness.targets.aoti:package",
        below=("export", "inductor"),
        implies={"export.functional": True, "inductor.cpp_wrapper": True},
        needs="torch._inductor.aoti_load_package",
        time_factor=12,
        owner="module: aotinductor",
        builds_kernels=True,
        share=0.2,
        blocks={"modules": 0.06, "features": 0.06, "operators": 0.06},
        further=3,
    ),
    _torchscript("script", "torch.jit.script(program)", share=0.05),
    _torchscript("trace", "torch.jit.trace(program, make_inputs(), check_trace=False, strict=False)", share=0.04),
)
DECLARED = {target.name: target for target in TARGETS}
DEFAULT_TARGETS = tuple(target.name for target in TARGETS if target.default)


def all_below(ladder: tuple[str, ...]) -> tuple[str, ...]:
    """These rungs, each after those under it."""
    return tuple(dict.fromkeys(name for rung in ladder for name in (*all_below(lookup(rung).below), rung)))


def lookup(name: str) -> Target:
    """A name that is not declared is a `torch.compile` backend: a registered one, or `package.module:callable`."""
    if name in DECLARED:
        return DECLARED[name]
    module, _, path = name.partition(":")
    return _torch_compile(
        name,
        name,
        preamble={"": f"import {module}\nbackend = {module}.{path}"} if path else {},
        below=LADDER[:1],
        further=2,
        blocks={**_BLOCKS, "cells": 0.75},
        not_for_upstream=f"it first shows on the backend {name}, so it belongs with that backend's authors",
    )
