"""Reads the phrases, which are data. docs/python.md explains their notation."""

from __future__ import annotations

import functools
import re
from collections.abc import Callable
from importlib import resources

import yaml

from fuzz.generate.choices import Choices

SLOT = re.compile(r"\$([@!]?)([A-Za-z]+)(\d?)")
_INNERMOST = re.compile(r"<\[((?:(?!<\[).)*?)\]>")
_REPEATS = (2, 3, 3, 3, 4, 4, 5, 1, 1, 0)


@functools.cache
def read(name: str) -> dict[str, list[str]]:
    """Each entry's alternatives."""
    text = resources.files("fuzz.generate.python").joinpath("phrases", f"{name}.yaml").read_text("utf-8")
    entries = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return {
        key: [each.strip() for each in ([value] if isinstance(value, str) else value)] for key, value in entries.items()
    }


def decide(text: str, choices: Choices) -> str:
    """Settles each `<[this||that]>`, and each `<[*repeated]>`."""

    def settle(found: re.Match[str]) -> str:
        if found[1].startswith("*") and "||" not in found[1]:
            return "".join([f"{found[1][1:]}, "] * choices.pick(_REPEATS))
        return choices.pick(found[1].split("||"))

    while "<[" in text:
        text = _INNERMOST.sub(settle, text)
    return text


def about(text: str, it: str) -> str:
    return re.sub(r"\$it\b", lambda _: it, text)


def fill(text: str, slot: Callable[[str, str, str], str]) -> str:
    """`slot` gets the mark, the word and the number of each."""
    return SLOT.sub(lambda found: slot(*found.groups()), text)
