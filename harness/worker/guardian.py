"""The root of a worker's processes. It starts the template, and then only waits. No torch.

The supervisor holds the other end of the lifeline. When that closes, for whatever reason, the guardian kills the
template's process group, which holds every child and compiler, and removes the worker's folders. It also adopts
orphans, so that their CPU time is counted.
"""

from __future__ import annotations

import contextlib
import ctypes
import os
import select
import shutil
import signal
import sys

_PR_SET_CHILD_SUBREAPER = 36


def main(arguments: list[str]) -> None:
    lifeline, control, lock = map(int, arguments[:3])
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    group = os.fork()
    if group == 0:
        os.setpgid(0, 0)
        os.close(lifeline)
        os.close(lock)
        from harness.worker import template

        template.main(control)
    # Both sides set the group, so that it exists whichever runs first.
    with contextlib.suppress(OSError):
        os.setpgid(group, group)
    os.close(control)
    # A batch system signals every process of a job. The parent decides when to stop.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    with contextlib.suppress(ConnectionError):
        os.write(lifeline, str(group).encode())
    _watch(lifeline, group)
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(group, signal.SIGKILL)
    with contextlib.suppress(ChildProcessError):
        while True:
            os.waitpid(-group, 0)
    for folder in arguments[3:]:
        shutil.rmtree(folder, ignore_errors=True)


def _watch(lifeline: int, template: int) -> None:
    """Reap orphans until the supervisor or the template is gone."""
    poller = select.poll()
    poller.register(lifeline, select.POLLIN)
    while not poller.poll(500):
        while pid := os.waitpid(-1, os.WNOHANG)[0]:
            if pid == template:
                return
