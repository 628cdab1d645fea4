"""The root of a worker's or a fork server's processes. It starts one command, and then only waits. No torch.

Its parent holds the other end of the lifeline. When that stirs, for whatever reason, the guardian kills the command's
process group, which holds every child and compiler. If the parent has gone without a word, it also removes the folders
that it was given. It adopts orphans, so that their CPU time is counted.
"""

from __future__ import annotations

import contextlib
import ctypes
import json
import os
import select
import shutil
import signal
import subprocess
import sys

_PR_SET_CHILD_SUBREAPER = 36


def main(arguments: list[str]) -> None:
    lifeline, control, command, folders = json.loads(arguments[0])
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    process = subprocess.Popen([*command, str(control)], pass_fds=[control], process_group=0)
    group = process.pid
    os.close(control)
    # A batch system signals every process of a job. The parent decides when to stop.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    with contextlib.suppress(ConnectionError):
        os.write(lifeline, str(group).encode())
    abandoned = _watch(lifeline, group)
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(group, signal.SIGKILL)
    with contextlib.suppress(ChildProcessError):
        while True:
            os.waitpid(-group, 0)
    for folder in folders if abandoned else ():
        shutil.rmtree(folder, ignore_errors=True)


def _watch(lifeline: int, started: int) -> bool:
    """Reap orphans until the command ends or the lifeline stirs, and say whether the parent is gone."""
    poller = select.poll()
    poller.register(lifeline, select.POLLIN)
    while not poller.poll(500):
        while pid := os.waitpid(-1, os.WNOHANG)[0]:
            if pid == started:
                return False
    with contextlib.suppress(ConnectionError):
        return not os.read(lifeline, 1)
    return True
