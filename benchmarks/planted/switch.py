"""Goes beside the copy of torch, whose patched code reads `_planted.NAME` to learn whether that fault is on.

The state lies in files, so it reaches processes that are already running. A module's attribute, unlike a call, can
also be read by the code that Dynamo traces, such as its polyfills.
"""

import os

_FOLDER = os.path.dirname(__file__)


def __getattr__(name: str) -> bool:
    if name.startswith("_"):
        raise AttributeError(name)
    os.close(os.open(f"{_FOLDER}/reached/{name}", os.O_CREAT | os.O_WRONLY, 0o644))
    return os.access(f"{_FOLDER}/on/{name}", os.F_OK)
