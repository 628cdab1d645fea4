"""Chooses the `SETTINGS` of a case: compile options that users really set and that must not change any result."""

from __future__ import annotations

import functools

import torch

from fuzz.generate import exporting
from fuzz.generate.builder import Builder
from fuzz.generate.choices import Choices
from fuzz.generate.profile import Profile

_FLAGS: tuple[tuple[str, object], ...] = (
    ("dynamo.capture_scalar_outputs", True),
    ("dynamo.capture_dynamic_output_shape_ops", True),
    ("dynamo.automatic_dynamic_shapes", False),
    ("dynamo.specialize_float", True),
    ("inductor.pattern_matcher", False),
    ("inductor.inplace_buffers", False),
    ("inductor.allow_buffer_reuse", False),
    ("inductor.memory_planning", True),
    ("inductor.aggressive_fusion", True),
    ("inductor.layout_optimization", False),
    ("inductor.emulate_precision_casts", True),
    ("inductor.cpp.enable_loop_tail_vec", False),
    ("inductor.cpp.enable_tiling_heuristics", False),
    ("inductor.cpp.fallback_scatter_reduce_sum", False),
    ("functorch.activation_memory_budget", 0.0),
    ("functorch.activation_memory_budget", 0.5),
    ("functorch.aggressive_recomputation", True),
    ("functorch.cse", False),
    ("functorch.donated_buffer", False),
    ("functorch.view_replay_for_aliased_outputs", False),
)
SELECTABLE = dict.fromkeys(dict(_FLAGS), "") | {  # by a profile, with words for what each leads to
    "dynamic": "symbolic sym SymInt sympy shape_env size_hint unbacked",
    "inductor.max_autotune": "",
    "inductor.cpp.threads": "parallel thread omp",
    "inductor.cpp.simdlen": "vec_isa avx2 avx512 CppOverrides",
}
_SCALAR = 1  # a width that no instruction set has
_NARROWER = {"AVX512": (256, 256, _SCALAR)}  # than the width that Inductor takes by itself
# Dynamo may decline any operator, and under fullgraph that is an error by design. It takes these families,
# except for `cov`, which branches on its data.
_WHOLE = {"arithmetic", "activation", "reduction", "matmul", "view", "noop", "movement", "comparison", "cast"}


def choose_settings(b: Builder) -> dict[str, object]:
    settings = exporting.choose_settings(b) if b.profile.exported else _for_compiling(b)
    b.note(*(f"setting:{key}" for key in settings))
    return settings


def _for_compiling(b: Builder) -> dict[str, object]:
    chance, features = b.choices.chance, b.sketch.features
    settings: dict[str, object] = {}
    if chance(0.1):
        settings["dynamic"] = True
    families = {feature.removeprefix("family:") for feature in features if feature.startswith("family:")}
    if families <= _WHOLE and "op:cov" not in features and not b.sketch.breaks_graph and chance(0.2):
        settings["fullgraph"] = True
    if any("autograd.grad(" in step.text or ".backward(" in step.text for step in b.sketch.body) and chance(0.55):
        settings[b.pick(("dynamo.trace_autograd_ops",) * 3 + ("dynamo.compiled_autograd",))] = True
    if chance(0.08):
        settings.update([b.pick(_FLAGS)])
    if b.profile.device == "cpu" and not b.scripted:
        settings |= _for_kernels(b)
    if "random" in families:
        settings["inductor.fallback_random"] = True
    if b.scripted and chance(0.25):
        settings["jit.fuse"] = True
    return settings | ({} if b.scripted else asked(b.choices, b.profile)) | b.sketch.settings


def asked(choices: Choices, profile: Profile) -> dict[str, object]:
    settings: dict[str, object] = {}
    for key in profile.wants("setting"):
        settings |= {key: choices.pick([value for name, value in _FLAGS if name == key] or [True])}
        settings |= {key: 2, "inductor.cpp.min_chunk_size": 1} if key == "inductor.cpp.threads" else {}
        settings |= {key: _width(choices)} if key == "inductor.cpp.simdlen" else {}
    return settings


def _width(choices: Choices) -> int:
    return choices.pick(_NARROWER.get(torch.backends.cpu.get_cpu_capability(), (_SCALAR,)))


def _for_kernels(b: Builder) -> dict[str, object]:
    """Vector widths matter to a program with long rows, and threads to one with many elements."""
    settings: dict[str, object] = {}
    wide, large = "input:wide" in b.sketch.features, any(b[name].numel() > 1024 for name in b.sketch.facts)
    if b.choices.chance(0.3 if wide else 0.02) and not b.profile.aimed:  # each width has a header to precompile
        settings["inductor.cpp.simdlen"] = _width(b.choices)
    if b.choices.chance(0.5 if large else 0.06 if wide else 0.01):
        settings["inductor.cpp.threads"] = b.pick((2, 3, 4))
        if not large or b.choices.chance(0.3):
            settings["inductor.cpp.min_chunk_size"] = 1
    if b.choices.chance(0.03):
        settings |= {key: {name: {} for name in names if b.choices.chance(0.6)} for key, names in _opt_in().items()}
    return settings


@functools.cache
def _opt_in() -> dict[str, list[str]]:
    try:
        from harness.registries import patterns

        return patterns.opt_in_passes()
    except (ImportError, AttributeError):
        return {}
