"""Text from cases and errors, made safe for a terminal or an XML file: no control character survives."""

from __future__ import annotations

import re

_COLOURS = re.compile(r"\x1b\[[0-9;]*m")
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    return _CONTROLS.sub(lambda match: ascii(match[0])[1:-1], _COLOURS.sub("", text))


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))
