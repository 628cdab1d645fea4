"""Takes the garbage collector's timing out of a verdict.

A compile that gives up inside a `torch.func` transform can leave a C++ guard in a reference cycle. Collecting it
rewrites the dispatch keys, in the middle of this program or of a later one, at a moment that depends on all that the
process did before. So a program with transforms runs with only Dynamo's own collections, and cleans up after itself.
"""

from __future__ import annotations

import contextlib
import gc
import re
from collections.abc import Iterator

TRANSFORMS = re.compile(r"\bfunc\b|functorch|vmap|forward_ad|autograd\.functional")


@contextlib.contextmanager
def at_fixed_moments(source: str) -> Iterator[None]:
    if not TRANSFORMS.search(source):
        yield
        return
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.collect()
        if was_enabled:
            gc.enable()
