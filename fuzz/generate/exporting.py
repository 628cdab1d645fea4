"""What sets a program for `export` or `aoti` apart: its settings, its callers, and its form as a module."""

from __future__ import annotations

import ast
import re

import torch

from fuzz.cases import syntax
from fuzz.generate.builder import Builder
from harness import case

AOTI = "aoti"
UNSUPPORTED = re.compile(r"\.backward\(|_higher_order_ops\.(?!scan|while_loop|associative_scan|map)")
# Factors on the weights of families and rules. Export says that it takes no branch on data and no hook.
WEIGHTS = dict.fromkeys(("graph_break", "branch_on_data", "register_hook", "retain_grad", "backward"), 0.0)
WEIGHTS |= {"module": 4.0, "container": 1.5, "transform": 0.4, "stray": 0.4, "autograd": 0.6, "invalid": 0.3}
CALLERS = {"other_values": 4.0, "other_shapes": 10.0, "same_inputs_again": 1.0}
DIFFERENTIATING_CALLERS = {"backward_from_each": 2.0, "training_steps": 2.0, "backward_twice": 0.5, "hessian": 0.3}
_OF_AOTI: tuple[tuple[str, object], ...] = (
    ("inductor.aot_inductor.use_runtime_constant_folding", True),
    ("inductor.aot_inductor.force_mmap_weights", True),
    ("inductor.memory_planning", True),
    ("inductor.freezing", True),
    ("inductor.allow_buffer_reuse", False),
)


def choose_settings(b: Builder) -> dict[str, object]:
    chance = b.choices.chance
    own = {key: value for key, value in b.sketch.settings.items() if key.startswith(("dynamic", "export."))}
    settings: dict[str, object] = {}
    if chance(0.4) and "dynamic" not in own:
        settings[b.pick(("dynamic",) * 4 + ("export.batch",))] = True
    if chance(0.25):
        settings["export.strict"] = True
        if any("autograd.grad(" in step.text for step in b.sketch.body):
            settings["dynamo.trace_autograd_ops"] = True
    if chance(0.5) and not any(word in b.sketch.drive for word in ("backward", "grad(")):
        settings[b.pick(("export.functional", "export.decompose"))] = True
    if chance(0.35 if b.profile.exported != AOTI else 0.1):
        settings["export.reload"] = True
    if b.profile.exported == AOTI:
        settings.update([b.pick(_OF_AOTI)] * chance(0.25))
    elif chance(0.2):
        settings["export.unflatten"] = True
    return settings | own


def callers(b: Builder, settings: dict[str, object]) -> dict[str, float]:
    """The weights of those whose calls all fit one exported program."""
    is_for_inference = b.profile.exported == AOTI or {"export.functional", "export.decompose"} & {*settings}
    found = CALLERS | ({} if is_for_inference else DIFFERENTIATING_CALLERS)
    if not {"dynamic", "export.batch"} & {*settings}:
        del found["other_shapes"]
    given = [b.namespace[name] for name in b.sketch.parameters]
    if not all(isinstance(t, torch.Tensor) and t.is_contiguous() and t._base is None for t in given):
        found = {name: weight for name, weight in found.items() if not name.startswith("other_")}
    return found


def as_module(b: Builder, source: str) -> str:
    """The case with `program` as a module, which owns the layers and tensors that nothing else uses."""
    tree = case.parse(source)
    if (program := case.function(tree, "program")) is None:
        return source
    shared = {name for node in tree.body if node is not program for name in syntax.reads(node)}
    owned = {
        name: node
        for node in tree.body
        if isinstance(node, ast.Assign) and (name := case.bound_name(node)) not in shared
        if isinstance(b.namespace.get(name), torch.nn.Module | torch.Tensor)
    }
    model = syntax.statement("class Model(torch.nn.Module): pass")
    init = syntax.statement("def __init__(self): super().__init__()")
    assert isinstance(model, ast.ClassDef) and isinstance(init, ast.FunctionDef)
    for name, node in owned.items():
        is_buffer, value = type(b.namespace[name]) is torch.Tensor, ast.unparse(node.value)
        line = f"self.register_buffer({name!r}, {value})" if is_buffer else f"self.{name} = {value}"
        init.body.append(syntax.statement(line))
    syntax.substitute(program, {name: syntax.expression(f"self.{name}") for name in owned})
    program.name, program.args.args = "forward", [ast.arg("self"), *program.args.args]
    model.body = [*[init] * bool(owned), program]
    position = tree.body.index(program)
    tree.body[position : position + 1] = [model, syntax.statement("program = Model()")]
    tree.body = [node for node in tree.body if node not in owned.values()]
    return syntax.render(tree)
