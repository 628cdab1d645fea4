"""Runs repro scripts, one at a time, under the interpreter being tested. Standalone, for Python 3.8 and later.

Usage: `python forkserver.py SCRATCH PARENT_PID`. Each line of standard input is a JSON request
{"script", "output", "timeout", "fresh"}; the reply is a line with the exit status, or `null` after a timeout.
A fresh script gets a new interpreter. Any other is forked from this process, which has imported torch once.
When the parent goes, however it goes, the running script's process group is killed and SCRATCH is removed.
"""

from __future__ import annotations

import sys

if __name__ == "__main__" and not getattr(sys.flags, "safe_path", False):
    del sys.path[0]  # this file's neighbours must not shadow anything

import contextlib
import ctypes
import functools
import gc
import importlib.util
import json
import os
import runpy
import shutil
import signal
import threading
import time
import traceback
from typing import Any, NoReturn

_PR_SET_PDEATHSIG = 1
_POLL_SECONDS = 0.005


def _signal_on_parent_death(number: int) -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(number))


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
        os.setpgid(0, 0)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        _signal_on_parent_death(signal.SIGKILL)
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


class _Server:
    def __init__(self, scratch: str, parent: int) -> None:
        self.scratch, self.parent = scratch, parent
        self.child = 0
        self.requests, self.replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)

    def serve(self) -> NoReturn:
        signal.signal(signal.SIGTERM, lambda *_: self.leave())
        # PR_SET_PDEATHSIG would fire when the parent's *thread* ends, so the parent is watched instead.
        threading.Thread(target=self.watch_parent, daemon=True).start()
        with contextlib.suppress(BrokenPipeError):
            for line in self.requests:
                print(json.dumps(self.run(json.loads(line))), file=self.replies, flush=True)
        time.sleep(0.1)  # a dying parent closes its pipes before this process is given a new one
        self.leave()

    def watch_parent(self) -> None:
        while os.getppid() == self.parent:
            time.sleep(0.1)
        self.leave()

    def leave(self) -> NoReturn:
        self.kill_child()
        if os.getppid() != self.parent:
            shutil.rmtree(self.scratch, ignore_errors=True)
        os.killpg(os.getpid(), signal.SIGKILL)  # with any compiler that the warm-up has started
        os._exit(0)

    def kill_child(self) -> None:
        if child := self.child:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(child, signal.SIGKILL)

    def run(self, request: dict[str, Any]) -> int | None:
        if not request["fresh"]:
            _prepare(request["script"])
        self.child = os.fork()
        if self.child == 0:
            self.requests.close()
            self.replies.close()
            _become(request)
        with contextlib.suppress(OSError):  # the child does the same; whichever is first wins
            os.setpgid(self.child, self.child)
        deadline = time.monotonic() + request["timeout"]
        while not (ended := os.waitpid(self.child, os.WNOHANG))[0] and time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS)
        self.kill_child()
        if not ended[0]:
            os.waitpid(self.child, 0)
        self.child = 0
        if not ended[0]:
            return None
        return -os.WTERMSIG(ended[1]) if os.WIFSIGNALED(ended[1]) else os.WEXITSTATUS(ended[1])


if __name__ == "__main__":
    _Server(sys.argv[1], int(sys.argv[2])).serve()
