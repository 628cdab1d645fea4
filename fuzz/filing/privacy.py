"""Takes local paths, the user's name and the host's name out of text that is meant to be published."""

from __future__ import annotations

import getpass
import os
import re

# Account and host names that identify nobody, and that are also words of a log.
_COMMON = frozenset(
    {"admin", "build", "debian", "linux", "localhost", "python", "pytorch", "runner", "torch", "ubuntu"}
)

_START = r"(?:file://|(?<=\s-[IL])|(?<![\w./:>)\]-])|(?<=\w:)(?!//))"
_QUOTED_PATH = re.compile(r"""(?<=["'])(?:~?/|[A-Za-z]:\\)[^"'\n]*[/\\][^"'\n]*(?=["'])""")
_BARE_PATH = re.compile(_START + r"""(?:~?/|[A-Za-z]:\\)[\w.@+~-]+(?:[/\\]+[^\s/\\"'`:,;()<>\[\]]+)+""")
_LIBRARY = re.compile(r".*/(?:site|dist)-packages/|.*/lib/python3[\d.]*t?/|.*?/(?=torch/(?:_|csrc/|\w+/)|aten/src/)")


def scrub(text: str) -> str:
    """A library's path keeps its part inside the library, and any other path only its last name."""
    for folder in (os.getcwd(), os.path.expanduser("~")):
        if " " in folder:  # a bare path would seem to end at the space
            text = text.replace(folder, "/local/folder")
    text = _BARE_PATH.sub(_shorten, _QUOTED_PATH.sub(_shorten, text))
    text = re.sub(r"torchinductor_(?!cache|config)[a-z][\w.-]*", "torchinductor_user", text)
    for name, stand_in in ((_user(), "user"), (os.uname().nodename, "host")):
        word = re.escape(name)
        if len(name) > 4 and name.lower() not in _COMMON:
            text = re.sub(rf"(?<![A-Za-z0-9]){word}(?![A-Za-z0-9])", stand_in, text)
        elif name:  # `max` or `root` is a name only beside an @
            text = re.sub(rf"\b{word}(?=@)|(?<=\w@){word}\b", stand_in, text)
    return text


def _shorten(match: re.Match[str]) -> str:
    path = re.sub(r"\\+", "/", match[0]).rstrip("/")
    if library := _LIBRARY.match(path):
        return path[library.end() :]
    if re.fullmatch(r"(file://|[A-Za-z]:)?/(home|Users)/[^/]+", path) or path == os.path.expanduser("~"):
        return "~"
    return path.rpartition("/")[2]


def _user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container whose uid has no name
        return ""
