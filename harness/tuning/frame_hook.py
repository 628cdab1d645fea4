"""While Dynamo compiles, its frame hook passes every frame on, but keeps Python from inlining and specializing calls.

So the hook is lifted for that time. A nested `torch.compile` puts it back by itself.
"""

from __future__ import annotations

import ctypes
import functools
from typing import Any

from torch._dynamo import convert_frame

from harness.tuning import Site


def install(site: Site) -> None:
    pointer = ctypes.c_void_p
    interpreter = ctypes.PYFUNCTYPE(pointer)(("PyInterpreterState_Get", ctypes.pythonapi))()
    get_hook = ctypes.PYFUNCTYPE(pointer, pointer)(("_PyInterpreterState_GetEvalFrameFunc", ctypes.pythonapi))
    set_hook = ctypes.PYFUNCTYPE(None, pointer, pointer)(("_PyInterpreterState_SetEvalFrameFunc", ctypes.pythonapi))
    plain, stock = get_hook(interpreter), convert_frame._compile

    @functools.wraps(stock)
    def compile_unhooked(*arguments: Any, **options: Any) -> Any:
        hook = get_hook(interpreter)
        set_hook(interpreter, plain)
        try:
            return stock(*arguments, **options)
        finally:
            set_hook(interpreter, hook)

    convert_frame._compile = compile_unhooked
