"""Chooses the `SETTINGS` of a case: compile options that users really set and that must not change any result."""

from __future__ import annotations

from fuzz.generate.builder import Builder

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
    ("functorch.activation_memory_budget", 0.0),
    ("functorch.activation_memory_budget", 0.5),
    ("functorch.aggressive_recomputation", True),
    ("functorch.cse", False),
    ("functorch.donated_buffer", False),
    ("functorch.view_replay_for_aliased_outputs", False),
)
# Dynamo may decline any operator, and under fullgraph that is an error by design. It takes these families,
# except for `cov`, which branches on its data.
_WHOLE = {"arithmetic", "activation", "reduction", "matmul", "view", "noop", "movement", "comparison", "cast"}


def choose_settings(b: Builder) -> dict[str, object]:
    chance, features = b.choices.chance, b.sketch.features
    settings: dict[str, object] = {}
    if chance(0.1):
        settings["dynamic"] = True
    families = {feature.removeprefix("family:") for feature in features if feature.startswith("family:")}
    if families <= _WHOLE and "op:cov" not in features and not b.sketch.breaks_graph and chance(0.2):
        settings["fullgraph"] = True
    if any("autograd.grad(" in step.text or ".backward(" in step.text for step in b.sketch.body) and chance(0.4):
        settings["dynamo.trace_autograd_ops"] = True
    if chance(0.08):
        settings.update([b.pick(_FLAGS)])
    if "random" in families:
        settings["inductor.fallback_random"] = True
    if b.scripted and chance(0.25):
        settings["jit.fuse"] = True
    b.note(*(f"setting:{key}" for key in settings))
    return settings
