"""CPython keeps frames in 16 KB chunks, mapping one when a call crosses into it and unmapping it on the return.

The compiler's stacks are deep, so its inner loops often sit on such a boundary and pay for both at every call. A chunk
is sized to the power of two above the frame that opens it, so one huge frame leaves as much room again for the rest.
"""

from __future__ import annotations

from collections.abc import Callable

_SLOTS = 1 << 17


def with_room(body: Callable[[], None]) -> None:
    body()


with_room.__code__ = with_room.__code__.replace(co_stacksize=_SLOTS)
