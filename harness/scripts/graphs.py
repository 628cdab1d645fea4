"""A backend that runs Dynamo's graphs in eager, and writes them down: as statements of a case, with every tensor."""

from __future__ import annotations

import contextlib
import functools
import math
import operator
import re
import sys
import traceback
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from torch.fx import GraphModule, Interpreter, Node
from torch.fx.graph import inplace_methods, magic_methods  # type: ignore[attr-defined]
from torch.utils._pytree import tree_leaves

from harness.oracles.undefined import is_plain
from harness.scripts import surroundings
from harness.scripts.plan import Graphs, Line, Statement, Value

_NAMESPACES = ("torch", "torch.nn.functional", "torch.linalg", "torch.special", "torch.fft")
_WRAPPERS = ("tag_activation_checkpoint", "wrap", "invoke_subgraph")  # each only calls a graph
_FRAME = re.compile(r'File "(.+)", line (\d+)')
_LITERALS = (type(None), bool, int, str, complex, type(...), torch.dtype, torch.layout, torch.memory_format)


class _Unspellable(Exception):
    pass


class Recorder:
    def __init__(self, folder: Path) -> None:
        self.graphs, self._folder = Graphs(), folder
        self._is_wanted = False
        self._paths: dict[int, str] = {}
        self._scope: dict[str, Any] = {}
        self._live: dict[str, tuple[torch.Tensor, int]] = {}  # with their versions

    def begin(self, program: Any, is_wanted: bool) -> None:
        self._is_wanted = is_wanted
        for name, held in surroundings.held_by(program).items() if is_wanted else ():
            if isinstance(held, torch.nn.Module):
                named = surroundings.unwrapped(held).named_modules(prefix="" if held is program else name)
                self._paths |= {id(module): path for path, module in named}

    def backend(self, graph: GraphModule, examples: list[Any]) -> Callable[..., Any]:
        def run(*args: Any) -> Any:
            if not self._is_wanted:
                return graph(*args)
            frames = (frame for frame, _ in traceback.walk_stack(sys._getframe()))
            frame = next((f for f in frames if any(n.startswith("__compiled_fn") for n in f.f_code.co_names)), None)
            self._scope = {"L": dict(frame.f_locals), "G": frame.f_globals} if frame else {}
            self.graphs.is_dynamic |= any(isinstance(example, torch.SymInt) for example in examples)
            out = _Writer(graph, self).run(*args)
            self.let_out(out)
            for name, (tensor, version) in self._live.items():
                self.graphs.values[name] = replace(self.graphs.values[name], is_written=_version(tensor) != version)
            self._live = {}
            return out

        return run

    def write(self, node: Node, args: Any, kwargs: dict[str, Any], perform: Callable[[], Any]) -> Any:
        reads: dict[str, None] = {}
        contexts = _contexts()
        try:
            text = _call(node, args, kwargs, functools.partial(self._spell, reads))
        except _Unspellable:
            text = ""
        out = perform()
        results = list(out) if isinstance(out, tuple | list) else [out]
        if not any(isinstance(result, torch.Tensor) for result in results) and not (reads and out is None):
            return out  # a size or a number, which its users spell out
        if not text or not all(is_plain(result) or result is None for result in results):
            self.graphs.passed_over[getattr(node.target, "__name__", str(node.target))] = None
            self.let_out((args, kwargs))
            return out
        names = [self._keep(result) if result is not None else "_" for result in results]
        if out is not None:
            assigned = f"({', '.join(names)},)" if isinstance(out, tuple | list) else names[0]
            is_augmented = getattr(node.target, "__name__", "") in inplace_methods and is_plain(args[0])
            text = f"{text}\n{assigned} = {next(iter(reads))}" if is_augmented else f"{assigned} = {text}"
        binds = tuple(name for name in names if name != "_")
        self.graphs.statements.append(Statement(text, binds, tuple(reads), contexts, *self._module(node), _line(node)))
        return out

    def let_out(self, value: Any) -> None:
        for name in filter(None, map(self._name, tree_leaves(value))):
            self.graphs.values[name] = replace(self.graphs.values[name], leaves=True)

    def _name(self, value: Any) -> str:
        return next((name for name, (tensor, _) in reversed(self._live.items()) if tensor is value), "")

    def _keep(self, tensor: torch.Tensor) -> str:
        name = f"t{len(self.graphs.values)}"
        self.graphs.values[name] = Value(tensor.requires_grad)
        self._live[name] = tensor, _version(tensor)
        torch.save(tensor.detach().clone(), self._folder / name)
        return name

    def _spell(self, reads: dict[str, None], value: Any) -> str:
        spell = functools.partial(self._spell, reads)
        if is_plain(value):
            reads[name := self._name(value) or self._keep(value)] = None
            return name
        if isinstance(value, _LITERALS):
            return "..." if value is ... else repr(value)
        if isinstance(value, float):
            return repr(value) if math.isfinite(value) else f'float("{value}")'
        if isinstance(value, torch.device):
            return f'"{value}"'
        if isinstance(value, slice):
            return f"slice({spell(value.start)}, {spell(value.stop)}, {spell(value.step)})"
        if isinstance(value, list):
            return f"[{', '.join(map(spell, value))}]"
        if isinstance(value, tuple):
            return f"({', '.join(map(spell, value))}{',' * (len(value) == 1)})"
        raise _Unspellable

    def _module(self, node: Node) -> tuple[str, str]:
        """Dynamo names a module by an expression over the frame that it traces, which changes at each graph break."""
        stack = [source for source, _ in node.meta.get("nn_module_stack", {}).values()]
        for source in reversed(["L['self']", *stack]):
            with contextlib.suppress(Exception):  # the user's attributes are read here
                module = eval(re.sub(r"\.(\d+)\b", r"._modules['\1']", source), dict(self._scope))
                if isinstance(module, torch.nn.Module):
                    return self._paths.get(id(module), type(module).__name__), type(module).__name__
        return "", ""


class _Writer(Interpreter):
    def __init__(self, graph: GraphModule, recorder: Recorder) -> None:
        super().__init__(graph)
        self.recorder, self.extra_traceback = recorder, False

    def run_node(self, node: Node) -> Any:
        perform = functools.partial(super().run_node, node)
        args, kwargs = self.fetch_args_kwargs_from_env(node)
        if not node.op.startswith("call_") or (node.target is operator.getitem and isinstance(args[0], tuple | list)):
            return perform()
        if (name := getattr(node.target, "__name__", "")) in _WRAPPERS and isinstance(args[0], GraphModule):
            return _Writer(args[0], self.recorder).run(*args[2 if name == "invoke_subgraph" else 1 :])
        return self.recorder.write(node, args, kwargs, perform)


def _call(node: Node, args: Any, kwargs: dict[str, Any], spell: Callable[[Any], str]) -> str:
    """In the spelling from which Dynamo makes the same node again."""
    name = getattr(node.target, "__name__", "")
    if node.target in (operator.getitem, operator.setitem):
        indices = args[1] if isinstance(args[1], tuple) and len(args[1]) > 1 else [args[1]]
        item = f"{spell(args[0])}[{', '.join(_index(each, spell) for each in indices)}]"
        return item if node.target is operator.getitem else f"{item} = {spell(args[2])}"
    if node.target is getattr:
        return f"{spell(args[0])}.{args[1]}"
    if node.target is getattr(operator, name, None):
        name = name[1:] if name in inplace_methods and not is_plain(args[0]) else name  # a number is not written to
        if form := (magic_methods | inplace_methods).get(name.removesuffix("_")):
            return str(form.format(*(f"({spell(each)})" for each in args)))
        return f"{name}({spell(args[0])})" if name == "abs" else _raise()
    given = [*map(spell, args), *(f"{key}={spell(value)}" for key, value in kwargs.items())]
    if node.op == "call_method":
        return f"{given[0]}.{node.target}({', '.join(given[1:])})"
    if isinstance(node.target, torch._ops.OpOverload | torch._ops.OpOverloadPacket):
        is_torchs = str(node.target).startswith(("aten.", "prims."))
        return f"torch.ops.{node.target}({', '.join(given)})" if is_torchs else _raise()
    return f"{_public_names().get(id(node.target)) or _raise()}({', '.join(given)})"


def _raise() -> str:
    raise _Unspellable


def _index(index: Any, spell: Callable[[Any], str]) -> str:
    if not isinstance(index, slice):
        return spell(index)
    return ":".join("" if part is None else spell(part) for part in (index.start, index.stop, index.step)).removesuffix(
        ":"
    )


@functools.cache
def _public_names() -> dict[int, str]:
    names = {id(member): f"torch._C._nn.{name}" for name, member in vars(torch._C._nn).items()}
    for space in reversed(_NAMESPACES):
        for name, member in sorted(vars(sys.modules[space]).items(), reverse=True):
            names[id(member)] = f"{space}.{name}".replace("torch.nn.functional", "F")
    return names


def _contexts() -> tuple[str, ...]:
    on = (device for device in ("cpu", "cuda") if torch.is_autocast_enabled(device))
    casts = [f'torch.autocast("{device}", dtype={torch.get_autocast_dtype(device)})' for device in on]
    return *casts, *["torch.no_grad()"] * (not torch.is_grad_enabled())


def _line(node: Node) -> Line:
    frames = [(file, int(number)) for file, number in _FRAME.findall(node.meta.get("stack_trace") or "")]
    outside = [frame for frame in frames if not surroundings.is_torch(frame[0])]
    return surroundings.line_at(*(outside or frames)[-1]) if frames else Line()


def _version(tensor: torch.Tensor) -> int:
    return 0 if tensor.is_inference() else tensor._version
