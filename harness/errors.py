"""The error that is the user's to mend. The command line prints its message and exits with status 2."""

from __future__ import annotations

import difflib
from collections.abc import Iterable


class UserError(Exception):
    """A wrong call, a bad file or a broken set-up. The message names the file, the place and the cause."""


def suggest(name: str, known: Iterable[str]) -> str:
    """A sentence to append to a message about a misspelt name, or nothing when no known name is near."""
    near = difflib.get_close_matches(name, list(known), n=1)
    return f" Did you mean '{near[0]}'?" if near else ""
