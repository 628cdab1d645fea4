"""Runs repro scripts, one at a time, under the interpreter being tested. Standalone, for Python 3.8 and later.

Its argument is the descriptor of a channel. For each request {"script", "output", "fresh"} it sends None when the
script starts, and then its exit status. A fresh script gets a new interpreter. Any other is forked from this process,
which has imported torch once. The parent keeps the time, and a guardian ends this process with all that it has
started.
"""

from __future__ import annotations

import sys

if __name__ == "__main__" and not getattr(sys.flags, "safe_path", False):
    del sys.path[0]  # this file's neighbours must not shadow anything

import contextlib
import functools
import gc
import importlib.util
import os
import runpy
import traceback
from multiprocessing.connection import Connection
from typing import Any, NoReturn


@functools.lru_cache(maxsize=None)  # noqa: UP033
def _preload(module: str) -> None:
    with contextlib.suppress(Exception):  # the script meets the same error itself, and reports it
        importlib.import_module(module)


@functools.lru_cache(maxsize=None)  # noqa: UP033
def _warm(backend: str) -> None:
    """Pay once for a backend's imports and compiler probes."""
    with contextlib.suppress(Exception):  # as in `_preload`
        torch = importlib.import_module("torch")
        if torch.cuda.device_count():  # a fork would lose the device's context and its autograd threads
            return
        # Fake tensors make a CUDA build pretend to have a GPU. Started first, autograd makes no thread for it.
        torch.ones(1, requires_grad=True).sum().backward()
        try:
            torch.compile(lambda x: x + 1, backend=backend)(torch.ones(16))
        finally:
            torch._dynamo.reset()
            torch._dynamo.utils.counters.clear()
            if backend == "inductor":
                torch._inductor.metrics.reset()


def _prepare(script: str) -> None:
    with open(script, "rb") as file:
        source = file.read()
    if b"torch" in source:
        _preload("torch")
    if b"torch.compile" in source:
        _preload("torch._dynamo")
        _warm("inductor" if b'"inductor"' in source or b"backend=" not in source else "aot_eager")
    gc.freeze()  # a collection in the child would copy every page


def _hangs_on_exit() -> bool:
    """Torch 1.x can deadlock in Python's shutdown after a backward. A fork that has yet to import it skips that."""
    spec = importlib.util.find_spec("torch")
    if spec is None or not spec.origin:
        return False
    with contextlib.suppress(OSError), open(os.path.join(os.path.dirname(spec.origin), "version.py")) as file:
        return "__version__ = '1." in file.read()
    return False


def _become(request: dict[str, Any]) -> NoReturn:
    status = 1
    try:
        output = os.open(request["output"], os.O_WRONLY | os.O_CREAT | os.O_TRUNC | os.O_APPEND, 0o600)
        os.dup2(output, 1)
        os.dup2(output, 2)
        script = request["script"]
        if request["fresh"] and not _hangs_on_exit():
            os.execv(sys.executable, [sys.executable, script])
        sys.argv = [script]
        sys.path.insert(0, os.path.dirname(script))
        runpy.run_path(script, run_name="__main__")
        status = 0
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            status = stop.code or 0
        else:
            print(stop.code, file=sys.stderr)
    except BaseException:  # the script under test
        traceback.print_exc()
    finally:
        with contextlib.suppress(OSError, ValueError):
            sys.stdout.flush()
            sys.stderr.flush()
        os._exit(status)


def _serve(descriptor: int) -> None:
    channel: Any = Connection(descriptor)
    while True:
        request = channel.recv()
        if not request["fresh"]:
            _prepare(request["script"])
        channel.send(None)
        if not (child := os.fork()):
            channel.close()
            _become(request)
        status = os.waitpid(child, 0)[1]
        channel.send(-os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status))


if __name__ == "__main__":
    _serve(int(sys.argv[1]))
