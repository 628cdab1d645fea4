"""The rewrites of Inductor's pattern matcher. Its private names stand here."""

from __future__ import annotations

import gc
import importlib
import zlib
from collections.abc import Callable
from typing import Any

import torch
from torch._inductor import pattern_matcher

Entry = Any  # a `PatternEntry`


def entries(device: str = "cpu") -> list[Entry]:
    """All that a compile for this device can register, frozen or not, in the order of their names. Takes seconds."""
    for stage in ("pre_grad", "joint_graph", "post_grad", "freezing_patterns"):
        start = importlib.import_module(f"torch._inductor.fx_passes.{stage}").lazy_init
        try:
            start(torch.device(device))
        except TypeError:  # only some stages, and some releases, ask for the device
            start()
    gc.unfreeze()  # or the collector would not list them
    passes = [found for found in gc.get_objects() if type(found) is pattern_matcher.PatternMatcherPass]
    named = {name(entry): entry for each in passes for listed in each.patterns.values() for entry in listed}
    return [named[key] for key in sorted(named)]


def name(entry: Entry) -> str:
    """The same in every process. A handler can serve many patterns, so a digest of the pattern follows its name."""
    given = getattr(entry, "pattern_name", None)
    if given:
        return str(given)
    stem = getattr(getattr(entry, "handler", None), "__name__", "replacement")
    return f"{stem}#{_digest(entry.pattern, {}):08x}"


def _digest(part: object, seen: dict[int, int]) -> int:
    if id(part) not in seen:
        inner: list[object] = []
        text = repr(part) if isinstance(part, str | int | float | torch.dtype | None) else type(part).__name__
        if isinstance(part, list | tuple):
            inner = list(part)
        elif isinstance(part, pattern_matcher.PatternExpr):
            fields = vars(part)
            text += f"{fields.get('name')} {[getattr(fn, '__name__', fn) for fn in fields.get('fns', ())]}"
            inner = [*fields.get("args", ()), *fields.get("kwargs", {}).values(), *fields.get("outputs", ())]
            inner += [fields.get(key) for key in ("users", "pattern", "inner_pattern")]
        seen[id(part)] = zlib.crc32(f"{text} {[_digest(each, seen) for each in inner]}".encode())
    return seen[id(part)]


def watch(fired: Callable[[str], None]) -> None:
    """From now on, tell the name of each pattern that is applied."""

    def telling(stock: Callable[..., Any]) -> Callable[..., Any]:
        def apply(entry: Entry, *args: Any) -> Any:
            fired(name(entry))
            return stock(entry, *args)

        return apply

    for kind in pattern_matcher.PatternEntry.__subclasses__():
        setattr(kind, "apply", telling(kind.apply))  # noqa: B010
