"""Reads the files that people edit: plain text, and YAML mappings checked against a dataclass.

A scalar is read by the type that the dataclass asks for, not by YAML's guesses, so `2.10` stays "2.10" in a
string field. Anything wrong is one UserError of the form `file, line N: cause`. The limits below are checked
while parsing, before anything is expanded.
"""

from __future__ import annotations

import codecs
import dataclasses
import enum
import functools
import math
import os
import re
import stat
import types
import typing
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Literal, TypeVar

import yaml

from harness.errors import UserError, suggest

MAX_BYTES = 1 << 20
MAX_DEPTH = 20
MAX_VALUES = 50_000  # counted with every alias expanded

T = TypeVar("T")

# (content, line, plain). The content is a str, a list of nodes, or a dict of key -> (node, the key's line).
_Node = tuple[Any, int, bool]
_Reader = Callable[[_Node, str], Any]

_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


class _Problem(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line + 1}: {cause}")


def read_text(path: str | os.PathLike[str]) -> str:
    """The text of a file with LF line ends, from UTF-8 or from any Unicode encoding that has a byte order mark."""
    try:
        status = os.stat(path)
        if not stat.S_ISREG(status.st_mode):
            raise UserError(f"{path}: is not a regular file.")
        if status.st_size > MAX_BYTES:
            raise UserError(f"{path}: is larger than the limit of {MAX_BYTES >> 20} MiB.")
        with open(path, "rb", buffering=0) as file:
            data = file.readall()
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error.strerror}.") from None
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UserError(f"{path}, line {line}: is not valid {error.encoding.upper()}. Save it as UTF-8.") from None
    if "\0" in text:
        raise UserError(f"{path}: holds NUL bytes, so it is not text. Save it as UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def load(path: str | os.PathLike[str], cls: type[T], version: int = 1, given: Mapping[str, Any] | None = None) -> T:
    """Read a YAML mapping into the dataclass `cls`. `given` supplies fields that the file does not hold.

    A ValueError or UserError from a `__post_init__` is reported at the line of its mapping.
    """
    text = read_text(path)
    try:
        root = _parse(text)
        if isinstance(root[0], dict) and "format" in root[0]:
            node, line = root[0]["format"]
            found = _reader(int)(node, "format")
            if found > version:
                raise _Problem(line, f"format {found} is newer than this eagerdiff reads ({version}). Upgrade it.")
            if found < 1:
                raise _Problem(line, f"there is no format {found}; the first is 1.")
            if "format" not in _fields(typing.cast(Any, cls))[0]:
                del root[0]["format"]
        return typing.cast(T, _read_dataclass(cls, root, "the file", given))
    except _Problem as problem:
        raise UserError(f"{path}, {problem}") from None


def _parse(text: str) -> _Node:
    try:
        try:
            return _compose(text)
        except yaml.MarkedYAMLError:
            # Only now, so that a valid file keeps the tabs inside its block scalars.
            return _compose(re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(2), text))
    except yaml.MarkedYAMLError as error:
        cause = error.problem or "syntax error"
        if error.context and error.context_mark:
            cause += f" ({error.context}, from line {error.context_mark.line + 1})"
        if re.search(r"(?m)^<{7} ", text):
            cause += "; the file holds an unresolved merge conflict"
        elif text.lstrip().startswith("```"):
            cause += "; remove the Markdown fence around the text"
        elif ":\u00a0" in text:
            cause += "; a no-break space follows a colon, where YAML needs a plain one"
        elif "mapping values" in cause:
            cause += "; put quotes around a text that holds ': ', and check the indentation"
        raise _Problem(error.problem_mark.line if error.problem_mark else 0, f"not valid YAML: {cause}.") from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(text.find(chr(error.character)), 0))
        raise _Problem(line, f"not valid YAML: the character U+{error.character:04X} is not allowed.") from None


def _compose(text: str) -> _Node:
    """Build nodes from the parser's events, without recursion: libyaml's own composer has no limits."""
    next_event = _PARSER(text).get_event
    anchors: dict[str, tuple[_Node, int]] = {}
    stack: list[tuple[list[_Node], Any, int]] = []  # the enclosing items, the opening event, the count before it
    items: list[_Node] = []
    count = 0
    while (event := next_event()) is not None:
        kind = type(event)
        if kind is yaml.ScalarEvent:
            items.append((event.value, event.start_mark.line, not event.style))
            count += 1
            if event.anchor:
                anchors[event.anchor] = items[-1], 1
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            if len(stack) == MAX_DEPTH:
                raise _Problem(event.start_mark.line, f"nested deeper than the limit of {MAX_DEPTH} levels.")
            stack.append((items, event, count))
            items = []
            count += 1
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            content = items if kind is yaml.SequenceEndEvent else _pair_up(items)
            items, opening, before = stack.pop()
            items.append((content, opening.start_mark.line, False))
            if opening.anchor:
                anchors[opening.anchor] = items[-1], count - before
        elif kind is yaml.AliasEvent:
            if event.anchor not in anchors:
                raise _Problem(event.start_mark.line, f"the alias *{event.anchor} names no finished anchor.")
            node, size = anchors[event.anchor]
            items.append(node)
            count += size
        if count > MAX_VALUES:
            raise _Problem(event.start_mark.line, f"more than the limit of {MAX_VALUES:,} values, aliases expanded.")
    documents = [node for node in items if not _is_null(node)]
    if len(documents) > 1:
        raise _Problem(documents[1][1], "a second YAML document starts here; the file takes one.")
    return documents[0] if documents else ({}, 0, False)


def _pair_up(items: list[_Node]) -> dict[str, tuple[_Node, int]]:
    pairs: dict[str, tuple[_Node, int]] = {}
    for (key, line, _), value in zip(items[::2], items[1::2], strict=True):
        if type(key) is not str:
            raise _Problem(line, "a key must be a single word or text.")
        if key in pairs:
            raise _Problem(line, f"'{key}' is given twice, first on line {pairs[key][1] + 1}.")
        pairs[key] = value, line
    if "<<" in pairs:
        merged = pairs.pop("<<")[0]
        for source in merged[0] if isinstance(merged[0], list) else [merged]:
            pairs = {**_mapping(source, "'<<'"), **pairs}
    return pairs


def _is_null(node: _Node) -> bool:
    return node[2] and node[0] in _NULLS


def _mismatch(node: _Node, name: str, wanted: str, advice: str = "") -> _Problem:
    content = node[0]
    found = "a list" if isinstance(content, list) else "a mapping" if isinstance(content, dict) else repr(content[:60])
    return _Problem(node[1], f"{name} must be {wanted}, not {found if content != '' else 'empty'}.{advice}")


def _mapping(node: _Node, name: str) -> dict[str, tuple[_Node, int]]:
    if type(node[0]) is dict:
        return node[0]
    if _is_null(node):
        return {}
    raise _mismatch(node, name, "a mapping of 'key: value' lines")


def _sequence(node: _Node, name: str) -> list[_Node]:
    if type(node[0]) is list:
        return node[0]
    if _is_null(node):
        return []
    raise _mismatch(node, name, "a list, such as [a, b]")


def _read_str(node: _Node, name: str) -> str:
    if type(node[0]) is str:
        return node[0]
    raise _mismatch(node, name, "text")


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number


_SCALARS: dict[Any, tuple[Callable[[str], Any], str]] = {
    bool: (lambda text: _BOOLEANS[text.lower()], "true or false"),
    int: (int, "a whole number"),
    float: (_finite, "a number"),
    Path: (Path, "a path"),
}


def _read_scalar(hint: type, node: _Node, name: str) -> Any:
    convert, wanted = _SCALARS[hint]
    try:
        return convert(_read_str(node, name))
    except (ValueError, KeyError, _Problem):
        raise _mismatch(node, name, wanted) from None


def _read_choice(choices: dict[str, Any], node: _Node, name: str) -> Any:
    if type(node[0]) is str and node[0] in choices:
        return choices[node[0]]
    advice = suggest(node[0].lower(), choices) if isinstance(node[0], str) else ""
    raise _mismatch(node, name, f"one of {', '.join(choices)}", advice)


def _read_union(members: tuple[Any, ...], node: _Node, name: str) -> Any:
    if type(None) in members and _is_null(node):
        return None
    # Anything reads as text, so text comes last, unless quotes ask for it.
    *others, last = sorted((m for m in members if m is not type(None)), key=lambda m: (m is str) == node[2])
    for member in others:
        try:
            return _reader(member)(node, name)
        except _Problem:
            continue
    return _reader(last)(node, name)


@functools.cache
def _fields(cls: Any) -> tuple[dict[str, _Reader], list[str], frozenset[str]]:
    """The readers of a dataclass's fields, the fields without a default, and those that take None."""
    hints = typing.get_type_hints(cls)
    fields = [field for field in dataclasses.fields(cls) if field.init]
    return (
        {field.name: _reader(hints[field.name]) for field in fields},
        [field.name for field in fields if field.default is field.default_factory is dataclasses.MISSING],
        frozenset(field.name for field in fields if type(None) in typing.get_args(hints[field.name])),
    )


def _read_dataclass(cls: Any, node: _Node, name: str, given: Mapping[str, Any] | None = None) -> Any:
    readers, required, optional = _fields(cls)
    values = {}
    for key, (value, line) in _mapping(node, name).items():
        if key not in readers:
            advice = suggest(key.lower(), readers) or f" The keys are {', '.join(readers)}."
            raise _Problem(line, f"unknown key '{key}'.{advice}")
        if not (value[2] and value[0] in _NULLS) or key in optional:  # a key left blank takes its default
            values[key] = readers[key](value, f"'{key}'")
    values.update(given or ())
    for key in required:
        if key not in values:
            raise _Problem(node[1], f"{name} needs a value for '{key}'.")
    try:
        return cls(**values)
    except (ValueError, UserError) as error:
        raise _Problem(node[1], str(error)) from None


@functools.cache
def _reader(hint: Any) -> _Reader:
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if hint is str:
        return _read_str
    if hint in _SCALARS:
        return functools.partial(_read_scalar, hint)
    if hint is Any or hint is object:
        return functools.partial(_read_union, (bool, int, float, str, type(None)))
    if origin is Literal:
        return functools.partial(_read_choice, {str(choice): choice for choice in arguments})
    if origin in (types.UnionType, typing.Union):
        return functools.partial(_read_union, arguments)
    if origin in (tuple, list, frozenset):
        item = _reader(arguments[0])
        return lambda node, name: origin([item(each, f"an item of {name}") for each in _sequence(node, name)])
    if origin in (dict, Mapping):
        key, value = map(_reader, arguments)
        return lambda node, name: {
            key((text, line, True), name): value(each, f"'{text}'")
            for text, (each, line) in _mapping(node, name).items()
        }
    if isinstance(hint, enum.EnumMeta):
        return functools.partial(_read_choice, {str(member.value): member for member in typing.cast(Any, hint)})
    if dataclasses.is_dataclass(hint):
        return functools.partial(_read_dataclass, hint)
    raise TypeError(f"documents cannot hold a {hint!r}")
