"""Reads the files that people edit: plain text, and YAML mappings that pydantic checks against a dataclass.

Scalars reach pydantic as text, not as YAML's guesses, so `2.10` stays "2.10" in a string field. Anything wrong is one
UserError of the form `file, line N: cause`.
"""

from __future__ import annotations

import functools
import json
import os
import re
import stat
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

import pydantic
import yaml

from harness.errors import UserError, suggest
from harness.files import MIB

MAX_BYTES = MIB
MAX_DEPTH = 20
MAX_VALUES = 50_000  # counted with every alias expanded

T = TypeVar("T")

_BLANK = frozenset({"", "~", "null", "Null", "NULL"})
_ADVICE = {
    r"(?m)^<{7} ": "the file holds an unresolved merge conflict",
    r"(?m)^```": "remove the Markdown fence around the text",
    r"(?m)^[\w -]+: [^'\"{\[#\n]*: ": "put quotes around a text that holds ': '",
}


def read_text(path: str | os.PathLike[str], limit: int = MAX_BYTES) -> str:
    """The text of a file in UTF-8, UTF-16 or UTF-32, with LF line ends."""
    try:
        status = os.stat(path)
        if not stat.S_ISREG(status.st_mode):
            raise UserError(f"{path}: is not a regular file.")
        if status.st_size > limit:
            raise UserError(f"{path}: is larger than the limit of {limit // MIB} MiB.")
        with open(path, "rb") as file:
            data = file.read()
        return data.decode(json.detect_encoding(data)).replace("\r\n", "\n").replace("\r", "\n")
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UserError(f"{path}, line {line}: is not valid {error.encoding.upper()}. Save it as UTF-8.") from None


def load(path: str | os.PathLike[str], cls: type[T], version: int = 1, given: Mapping[str, Any] | None = None) -> T:
    """Read a YAML mapping into the dataclass `cls`. `given` supplies fields that the file does not hold."""
    try:
        root, data = _parse(read_text(path))
        if not isinstance(data, dict):
            raise _Problem(0, "the file must be a mapping of 'key: value' lines.")
        found = str(data.pop("format", 1))
        if found not in map(str, range(1, version + 1)):
            is_newer = found.isdecimal() and found != "0"
            cause = f"is newer than this eagerdiff reads ({version}). Upgrade it" if is_newer else "does not exist"
            raise _Problem(_line_of(root, ["format"]), f"format {found[:20]} {cause}.")
        try:
            return convert({**data, **(given or {})}, cls)
        except pydantic.ValidationError as error:
            # A misspelt key also leaves the right one missing.
            first = min(error.errors(), key=lambda each: each["type"] == "missing")
            raise _Problem(_line_of(root, list(first["loc"][1:])), _in_words(first, cls)) from None
    except _Problem as problem:
        raise UserError(f"{path}, {problem}") from None


def read_json(path: Path, version: int) -> dict[str, Any]:
    """A file of the run state; nothing if there is none."""
    try:
        data: dict[str, Any] = json.loads(read_text(path, limit=32 * MIB)) if path.exists() else {}
        if (found := data.get("format", 1)) > version:
            raise UserError(f"{path}: has format {found}, and this eagerdiff reads up to {version}. Upgrade it.")
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        raise UserError(f"{path}: is damaged ({error}). Delete it to go on without it.") from None
    return data


def convert(data: object, cls: type[T], extra: str = "forbid") -> T:
    """Plain data as the dataclass `cls`. Raises pydantic's ValidationError, which is a ValueError."""
    converted: T = _adapter(cls, extra).validate_python([data])[0]  # type: ignore[arg-type]
    return converted


@functools.cache
def _adapter(cls: Any, extra: Any) -> pydantic.TypeAdapter[Any]:
    """A dataclass takes a config only from what holds it."""
    return pydantic.TypeAdapter(list[cls], config=pydantic.ConfigDict(extra=extra, allow_inf_nan=False))


def _in_words(error: Mapping[str, Any], cls: Any) -> str:
    key, value = next((part for part in reversed(error["loc"]) if isinstance(part, str)), ""), error["input"]
    if error["type"] == "missing":
        return f"a value for '{key}' is missing."
    if error["type"] == "unexpected_keyword_argument":
        keys = [
            name
            for part in _adapter(cls, "forbid").json_schema()["$defs"].values()
            for name in part.get("properties", ())
        ]
        return f"unknown key '{key}'." + (suggest(key.lower(), keys) or f" The keys are {', '.join(keys)}.")
    wanted = re.sub(r"a valid tuple", "a list, such as [a, b]", error["msg"].removeprefix("Input "))
    wanted = re.sub(r", unable to .*| or an instance of .*", "", wanted)
    found = repr(value[:60]) if isinstance(value, str) else "a list" if isinstance(value, list) else "a mapping"
    choices = re.findall("'(.*?)'", wanted)
    return f"'{key}' {wanted}, not {found}.{suggest(str(value).lower(), choices)}"


class _Problem(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line + 1}: {cause}")


class _Loader(getattr(yaml, "CBaseLoader", yaml.BaseLoader)):  # type: ignore[misc]
    """Holds the limits. The composer recurses in C, and calls the first two methods around each node."""

    depth = count = 0

    def descend_resolver(self, parent: yaml.Node, index: object) -> None:
        self.depth += 1
        if self.depth > MAX_DEPTH + 1:
            raise _Problem(parent.start_mark.line, f"nested deeper than the limit of {MAX_DEPTH} levels.")

    def ascend_resolver(self) -> None:
        self.depth -= 1

    def plain(self, node: yaml.Node) -> Any:
        """Texts, lists and dicts. A key that is left blank is left out, and so takes its default."""
        self.count += 1
        if self.count > MAX_VALUES:
            raise _Problem(node.start_mark.line, f"more than the limit of {MAX_VALUES:,} values, aliases expanded.")
        if isinstance(node, yaml.ScalarNode):
            return node.value
        self.descend_resolver(node, None)
        data = list(map(self.plain, node.value)) if isinstance(node, yaml.SequenceNode) else self._mapping(node)
        self.ascend_resolver()
        return data

    def _mapping(self, node: yaml.Node) -> dict[str, Any]:
        data: dict[str, Any] = {}
        for key, value in node.value:
            if (name := str(self.plain(key))) in data:
                raise _Problem(key.start_mark.line, f"'{name}' is given twice.")
            data[name] = None if _is_blank(value) else self.plain(value)
        merged = data.pop("<<", [])
        for other in merged if isinstance(merged, list) else [merged]:
            data = {**other, **data} if isinstance(other, dict) else {"<<": other, **data}
        return {name: value for name, value in data.items() if value is not None}


def _is_blank(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style and node.value in _BLANK


def _parse(text: str) -> tuple[Any, Any]:
    """The document's node, and its data."""
    try:
        roots = [root for root in yaml.compose_all(text, _Loader) if not _is_blank(root)]
    except yaml.MarkedYAMLError as error:
        # Only now, so that a valid file keeps the tabs and no-break spaces in its texts.
        mended = re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(2), text.replace("\xa0", " "))
        if mended != text:
            return _parse(mended)
        advice = next((f"; {words}" for sign, words in _ADVICE.items() if re.search(sign, text)), "")
        line = error.problem_mark.line if error.problem_mark else 0
        raise _Problem(line, f"not valid YAML: {error.problem}{advice}.") from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(text.find(chr(error.character)), 0))
        raise _Problem(line, f"not valid YAML: the character U+{error.character:04X} is not allowed.") from None
    if len(roots) > 1:
        raise _Problem(roots[1].start_mark.line, "a second YAML document starts here; the file takes one.")
    return (roots[0], _Loader("").plain(roots[0])) if roots else (None, {})


def _line_of(node: Any, place: list[int | str]) -> int:
    """The line of the last key or item that exists on the way to this place."""
    line = node.start_mark.line if node else 0
    for step in place:
        if isinstance(node, yaml.SequenceNode) and isinstance(step, int):
            named = node = node.value[step]
        else:
            pairs = node.value if isinstance(node, yaml.MappingNode) else ()
            named, node = next((pair for pair in pairs if pair[0].value == step), (None, None))
        line = named.start_mark.line if named else line
    return int(line)
