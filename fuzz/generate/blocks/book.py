"""The blocks of each dialect: those written by hand, which are data, and those read from the torch at hand."""

from __future__ import annotations

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import resources
from typing import Any

import torch
import yaml

from fuzz.generate.choices import Choices
from fuzz.generate.profile import COSTLY, FEATURES, MODULES, OPERATORS, PATTERNS
from harness import survey
from harness.errors import UserError

_FILES = {
    PATTERNS: ("rewrites", "splits", "frozen", "kernels"),
    FEATURES: ("subgraphs", "training", "extensions", "sizes", "models"),
    OPERATORS: ("operators",),
    COSTLY: ("templates",),
    MODULES: ("modules",),
}
_READERS = {
    PATTERNS: "fuzz.generate.blocks.from_patterns:read",
    OPERATORS: "fuzz.generate.blocks.from_samples:read",
}
_PART = re.compile(r"@@(\w+)")
_CHOICE = re.compile(r"<\[(?:(\w+):: ?)?((?:(?!<\[).)*?)\]>", re.DOTALL)
_MISS = re.compile(r"<\((.*?)\)>", re.DOTALL)
_SIZE = re.compile(r"\$([A-Za-z])\b")
_SMALL = (2, 3, 3, 4, 4, 5, 6, 8)
_WIDE = (7, 8, 9, 15, 16, 16, 17, 24, 31, 32, 33, 48, 64, 67)  # around the vector widths
_DTYPES = {"float32": 16, "bfloat16": 2, "float16": 1, "float64": 1}
notices: list[str] = []


@dataclass(frozen=True)
class Entry:
    name: str
    texts: Sequence[str]
    weight: float = 1
    pattern: str = ""  # the registered pattern that it should fire
    file: str = ""  # of torch's, in which that is registered
    needs: str = ""  # "passes" or "kernels", if the screen shows all of its faults or none


@functools.cache
def _file(name: str) -> Any:
    text = resources.files("fuzz.generate.blocks").joinpath("texts", f"{name}.yaml").read_text("utf-8")
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def parts() -> dict[str, str]:
    return {name: text.strip() for name, text in _file("parts").items()}


@functools.cache
def written(dialect: str) -> list[Entry]:
    return [
        Entry(entry["name"] + f"_{number}" * ("each" in entry), [text], **_traits(entry))
        for name in _FILES[dialect]
        for entry in _file(name)
        for number, text in enumerate(entry.get("each") or [entry["text"]], 1)
    ]


def _traits(entry: dict[str, Any]) -> dict[str, Any]:
    return {key: entry[key] for key in ("weight", "needs") if key in entry}


@functools.cache
def entries(dialect: str) -> list[Entry]:
    try:
        read = survey.ask(_READERS[dialect]) if dialect in _READERS else []
    except UserError as error:  # the registries are private, so any nightly may change them
        read = []
        notices.append(f"Running with only the built-in blocks of '{dialect}'. {error}")
    return [*written(dialect), *(Entry(**entry) for entry in read)]


def has_misses(text: str) -> bool:
    return "<(" in text


def with_parts(text: str) -> str:
    known = parts()
    while _PART.search(text):
        text = _PART.sub(lambda found: known[found[1]], text)
    return text


def choose(text: str, choices: Choices) -> str:
    """Puts in each `@@part`, and settles each `<[this||that]>`. Choices with one `<[label:: ...]>` go together."""
    text, drawn = with_parts(text), dict[str, int]()

    def settle(found: re.Match[str]) -> str:
        options = found[2].split("||")
        at = choices.below(len(options))
        return options[drawn.setdefault(found[1], at) if found[1] else at]

    while "<[" in text:
        text = _CHOICE.sub(settle, text)
    return text


def fill(text: str, choices: Choices, miss: bool) -> tuple[str, str]:
    """Python, and its dtype. Each `<(usual~~other)>` is the usual, except for one if this is to be a `miss`."""
    places = [found.start() for found in _MISS.finditer(text)]
    odd = choices.pick(places) if miss and places else -1
    text = _MISS.sub(lambda m: choices.pick(m[1].split("~~")[1:]) if m.start() == odd else m[1].split("~~")[0], text)
    # Sizes come from a small pool, since a rewrite that takes one axis for another shows only where they are equal.
    small, wide = ([choices.pick(sizes) for _ in range(choices.between(1, 3))] for sizes in (_SMALL, _WIDE))
    sizes = {name: choices.pick(small if name.islower() else wide) for name in dict.fromkeys(_SIZE.findall(text))}
    named = re.search(r'^DTYPE = "(\w+)"', text, re.MULTILINE)
    dtype = named[1] if named else choices.weighted(list(_DTYPES), list(_DTYPES.values()))
    text = _SIZE.sub(lambda found: str(sizes[found[1]]), text).replace("$dtype", dtype)
    text = re.sub(r"\$\{(.*?)\}", lambda found: repr(eval(found[1], {"torch": torch, "limit": _limit})), text)
    text = text.replace("QD.", "torch.ops.quantized_decomposed.")
    return re.sub(r"\bF\.", "torch.nn.functional.", text), dtype


def _limit(flag: str, otherwise: int) -> int:
    """One of Inductor's thresholds."""
    from harness.targets import flags

    return int(flags.read(f"inductor.{flag}") or otherwise)
