"""Backends that compute differently and correctly. The oracle must blame them for nothing.

`python -m benchmarks.harmless --programs 5000` checks that on generated programs.
"""

from __future__ import annotations

import argparse
import collections
import re
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from torch.fx import GraphModule, Interpreter, Node
from torch.fx.node import map_arg

BACKENDS = ("unchanged", "higher_precision", "reordered")
# Operators whose result is not a function of the operands' values alone.
_NOT_NUMERIC = re.compile(
    r"_$|^i(add|sub|mul|truediv|floordiv|mod|pow)$|rand|drop|bernoulli|normal$|multinomial|poisson|rrelu|gumbel|empty"
    r"|view|strided|nextafter|batch_norm|instance_norm|^embedding|grad|apply|checkpoint|wrap|dual|^_|nan_to_num|logit"
)


def name_of(node: Node) -> str:
    return node.target if isinstance(node.target, str) else getattr(node.target, "__name__", "")


def unchanged(graph: GraphModule, example_inputs: list[Any]) -> Callable[..., Any]:
    return graph.forward


class _Recomputing(Interpreter):
    """Runs each operator as it is, for its layout and history, then overwrites its numbers with `recompute`'s."""

    def recompute(self, node: Node) -> Any:
        raise NotImplementedError

    def run_node(self, node: Node) -> Any:
        result = super().run_node(node)
        is_call = node.op in ("call_function", "call_method") and not {"out", "inplace"} & set(node.kwargs)
        is_call = is_call and not getattr(getattr(node.target, "_schema", None), "is_mutable", False)
        if is_call and not _NOT_NUMERIC.search(name_of(node)) and self._is_fresh(node, result):
            with torch.no_grad():
                try:
                    other = self.recompute(node)
                except (RuntimeError, TypeError, IndexError, ValueError):  # no such kernel; the first result stands
                    other = None
                if isinstance(other, torch.Tensor) and other.shape == result.shape:
                    result.data.copy_(other)
        return result

    def call(self, node: Node, args: Any, kwargs: Any) -> Any:
        return getattr(self, node.op)(node.target, args, kwargs)

    def _is_fresh(self, node: Node, result: Any) -> bool:
        if type(result) is not torch.Tensor or not result.is_floating_point() or result.is_inference():
            return False
        if torch._C._functorch.maybe_current_level() is not None or torch.autograd.forward_ad._current_level >= 0:
            return False
        operands = [self.env[source] for source in node.all_input_nodes]
        plain = (torch.Tensor, torch.nn.Parameter, int, float, bool)  # a subclass may have no storage of its own
        if not all(type(operand) in plain for operand in operands) or 0 in result.stride():
            return False
        theirs = {t.untyped_storage().data_ptr() for t in operands if isinstance(t, torch.Tensor)}
        return result.untyped_storage().data_ptr() not in theirs and not torch.is_autocast_enabled("cpu")


class _HigherPrecision(_Recomputing):
    def __init__(self, graph: GraphModule) -> None:
        super().__init__(graph)
        self._wide: dict[Node, torch.Tensor] = {}

    def recompute(self, node: Node) -> Any:
        result = self.call(node, *map_arg((node.args, node.kwargs), self._widened))
        self._wide[node] = result
        return result

    def _widened(self, source: Node) -> Any:
        value = self.env[source]
        if not (isinstance(value, torch.Tensor) and value.is_floating_point()):
            return value
        wide = self._wide.get(source)  # a whole chain stays in float64, unless something has written to a link
        is_current = isinstance(wide, torch.Tensor) and torch.equal(wide.to(value.dtype), value)
        return wide.double() if wide is not None and is_current else value.double()


class _Reordered(_Recomputing):
    def recompute(self, node: Node) -> Any:
        (first, *rest), kwargs = self.fetch_args_kwargs_from_env(node)
        name = name_of(node)
        if name in ("matmul", "mm", "bmm", "mv", "dot"):
            return first.flip(-1) @ rest[0].flip(-min(2, rest[0].dim()))
        if any(isinstance(other, torch.Tensor) for other in (*rest, *kwargs.values())):
            return None  # such as a mask, which would have to be flipped too
        if name in ("sum", "mean", "nansum", "norm", "var", "std", "logsumexp", "softmax", "log_softmax", "prod"):
            every = list(range(first.dim()))
            result = self.call(node, (first.flip(every), *rest), kwargs)
            return result.flip(list(range(result.dim())))
        return None


def higher_precision(graph: GraphModule, example_inputs: list[Any]) -> Callable[..., Any]:
    return lambda *args: _quiet(_HigherPrecision(graph)).run(*args)


def reordered(graph: GraphModule, example_inputs: list[Any]) -> Callable[..., Any]:
    return lambda *args: _quiet(_Reordered(graph)).run(*args)


def _quiet(interpreter: Interpreter) -> Interpreter:
    interpreter.extra_traceback = False  # it would reword eager's errors
    return interpreter


def blamed(
    name: str, indices: range, folder: Path, dialect: str = "compile"
) -> tuple[collections.Counter[str], list[str]]:
    """The verdicts on these programs, and a report for each in which the backend itself gets the blame."""
    from fuzz.campaign.lane import Lane, LaneOptions
    from fuzz.campaign.leads import follow
    from fuzz.campaign.recipes import MAKE, MAKE_SECONDS, Recipe
    from fuzz.generate.profile import Profile
    from harness.rules import shipped_rules
    from harness.targets import lookup

    target = f"benchmarks.harmless:{name}"
    verdicts: collections.Counter[str] = collections.Counter()
    reports, profile = [], Profile(further=lookup(target).further)
    with Lane(LaneOptions(shipped_rules()), folder) as lane:
        for index in indices:
            recipes = (
                Recipe(f"{name}/{index}" + "'" * attempt, dialect) for attempt in range(3)
            )  # eager itself can crash
            made = next(filter(None, (lane.checker.call(MAKE, r, profile, timeout=MAKE_SECONDS) for r in recipes)))
            (swept,) = lane.checker.sweep_all([(made.source, made.further)], target)
            source, result = next(iter(follow(lane.checker, made, swept).diverging), (made.source, swept.result))
            result = lane.checker.settle(source, result)
            verdicts[result.verdict] += 1
            if theirs := [difference for difference in result.unaccepted if difference.blame == target]:
                first = theirs[0]
                reports.append(
                    f"# {name} {index}: {first.kind} at {first.place}: {first.eager} | {first.target}\n{source}"
                )
                print(reports[-1], flush=True)
        return verdicts, reports + lane.checker.internal_errors


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("backends", nargs="*", default=BACKENDS)
    parser.add_argument("--programs", type=int, default=5000)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--dialect", default="compile", help="or cells, or one of blocks, such as patterns")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for name in given.backends:
            verdicts, reports = blamed(
                name, range(given.first, given.first + given.programs), Path(folder), given.dialect
            )
            print(*(report for report in reports if not report.startswith("#")), sep="\n")
            print(f"{name}: blamed for {len(reports)} of {given.programs};", *(f"{v} {n}" for v, n in verdicts.items()))


if __name__ == "__main__":
    main()
