"""Corrupts one fact at a time in generated programs, well beyond rounding, and counts the verdicts of `diverge`.

`python -m benchmarks.corruptions --corruptions 2000`. The target is eager itself, with one thing spoilt in each call.
It never asks the oracle whether that is visible: a corruption counts if the program offers a place for it.
"""

from __future__ import annotations

import argparse
import collections
import contextlib
import itertools
import random
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest import mock

import torch
from torch.utils._pytree import tree_leaves, tree_map

from fuzz.campaign.lane import Lane, LaneOptions
from fuzz.generate.choices import RandomChoices
from fuzz.generate.profile import Profile
from fuzz.generate.programs import generate
from harness import check as checking
from harness.rules import shipped_rules
from harness.targets.base import Compiled, Target
from harness.verdict import Result, Verdict

_TARGET = Target("corrupted", f"{__spec__.name}:compiled", "program")
_COMPARABLE = 1e30  # in a larger element, there is no room for a change


class _Call:
    """Each corruption replaces `out`, or spoils something in place. It does nothing where it finds no place."""

    def __init__(self, args: Any, out: Any, dice: random.Random, done: list[str]) -> None:
        self.args, self.out, self._dice, self._done = args, out, dice, done

    def element(self) -> None:
        if (tensor := self._pick(self.out, _is_writable)) is not None:
            self._spoil(tensor.data)

    def write(self) -> None:
        if (tensor := self._pick(self.args, _is_writable)) is not None:
            self._spoil(tensor.data)

    def shape(self) -> None:
        if (tensor := self._pick(self.out, lambda t: True)) is not None:
            self._replace(tensor, tensor[:-1] if tensor.dim() and len(tensor) > 1 else tensor.unsqueeze(0))

    def alias(self) -> None:
        """An output that is an input, or a view of one, becomes a copy."""
        theirs = {t.untyped_storage().data_ptr() for t in _tensors(self.args) if t.numel()}
        tensor = self._pick(self.out, lambda t: bool(t.numel()) and t.untyped_storage().data_ptr() in theirs)
        if tensor is not None:
            self._replace(tensor, tensor.clone())

    def gradient(self) -> None:
        """Spoils what a backward adds to an input's `.grad`."""

        def spoil(leaf: torch.Tensor) -> None:
            if leaf.grad is not None and _is_writable(leaf.grad):
                self._spoil(leaf.grad.data)

        if (leaf := self._pick(self.args, lambda t: t.requires_grad and t.is_leaf)) is not None:
            leaf.register_post_accumulate_grad_hook(spoil)

    def _pick(self, among: Any, fits: Callable[[torch.Tensor], bool]) -> torch.Tensor | None:
        fitting = list(filter(fits, _tensors(among)))
        return self._dice.choice(fitting) if fitting else None

    def _spoil(self, tensor: torch.Tensor) -> None:
        index = tuple(self._dice.choice(_usable(tensor).nonzero().tolist()))
        old = tensor[index].clone()
        if tensor.is_floating_point() or tensor.is_complex():
            tensor[index] = old - (1 + old.abs() / 2) * (1 if old.real > 0 else -1)
        else:
            tensor[index] = old ^ torch.ones_like(old)
        self._done.append(f"{old.item()} at {list(index)} became {tensor[index].item()}")

    def _replace(self, old: torch.Tensor, new: torch.Tensor) -> None:
        self.out = tree_map(lambda leaf: new if leaf is old else leaf, self.out)
        self._done.append("a tensor was replaced")


KINDS = ("element", "gradient", "shape", "write", "alias")


def _tensors(value: Any) -> list[torch.Tensor]:
    """Not those that a caller's transform has wrapped."""
    found = (t for t in tree_leaves(value) if isinstance(t, torch.Tensor) and t.layout is torch.strided)
    return [t for t in found if not torch._C._functorch.is_functorch_wrapped_tensor(t)]


def _usable(tensor: torch.Tensor) -> torch.Tensor:
    return tensor.detach().to(torch.complex128).abs() < _COMPARABLE


def _is_writable(tensor: torch.Tensor) -> bool:
    return not tensor.is_inference() and bool(_usable(tensor).any())


@dataclass
class _Corrupted:
    program: Any
    kind: str
    seed: str
    done: list[str]

    def __getattr__(self, name: str) -> Any:
        return getattr(self.program, name)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        call = _Call(args, self.program(*args, **kwargs), random.Random(self.seed), self.done)
        getattr(call, self.kind)()
        return call.out


@contextlib.contextmanager
def compiled(program: Any, settings: dict[str, Any], target: Target) -> Iterator[Compiled]:
    assert callable(target.backend)
    yield Compiled(target.backend(program), graphs=1, operators=1, holder=lambda: program)


def check(source: str, kind: str, seed: str) -> tuple[Result, list[str]]:
    """A worker's job. Returns the result, and what was corrupted."""
    done: list[str] = []
    with mock.patch.object(checking, "lookup", lambda name: _TARGET):
        backend = lambda program: _Corrupted(program, kind, seed, done)  # noqa: E731
        return checking.check(source, _TARGET.name, shipped_rules(), backend=backend, valid_only=True), done


@dataclass(frozen=True)
class Trial:
    index: int
    kind: str
    families: tuple[str, ...]
    source: str
    result: Result
    done: str

    @property
    def detected(self) -> bool:
        return self.result.verdict is Verdict.DIVERGE


def trials(count: int, first: int, folder: Path) -> Iterator[Trial]:
    """The kinds take turns, each on the next program that has a place for it."""
    indices = itertools.count(first)
    with Lane(LaneOptions(shipped_rules()), folder) as lane:
        for kind in itertools.islice(itertools.cycle(KINDS), count):
            for index in indices:
                made = lane.checker.call(
                    f"{generate.__module__}:generate", RandomChoices(f"corruptions/{index}"), Profile()
                )
                outcome = lane.checker.call(f"{__spec__.name}:check", made.source, kind, str(index))
                if lane.checker.internal_errors:
                    raise RuntimeError(f"{made.source}\n{lane.checker.internal_errors[0]}")
                if outcome and outcome[1]:
                    families = tuple(feature for feature in made.features if feature.startswith("family:"))
                    yield Trial(index, kind, families, made.source, outcome[0], outcome[1][0])
                    break


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corruptions", type=int, default=2000)
    parser.add_argument("--first", type=int, default=0)
    given = parser.parse_args()
    outcomes = collections.defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        for trial in trials(given.corruptions, given.first, Path(folder)):
            for group in ("all", f"corruption {trial.kind}", *trial.families):
                outcomes[group].append(trial.detected)
            if not trial.detected:
                result = trial.result
                why = [*result.left_out[:1], *{difference.rule for difference in result.differences}]
                print(f"# {trial.index} {trial.kind}, {trial.done}: {result.verdict} {why}\n{trial.source}", flush=True)
    for group, detected in sorted(outcomes.items()):
        print(f"{group}: {sum(detected)} of {len(detected)} ({sum(detected) / len(detected):.1%})")


if __name__ == "__main__":
    main()
