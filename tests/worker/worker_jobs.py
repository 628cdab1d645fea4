"""Jobs that the worker's tests run, most of them faulty on purpose."""

import ctypes
import os
import subprocess
import sys
import time
from pathlib import Path

from harness import supervision
from harness.errors import UserError
from harness.worker.protocol import Job

kept = []


def job(name, *args, timeout=120):
    return Job(f"{__name__}:{name}", args, timeout)


def pid():
    return os.getpid()


def echo(value):
    print("noise")
    print("more noise", file=sys.stderr)
    return value


def evaluate(statements, expression="None"):
    import torch

    from harness import supervision

    scope = {"torch": torch, "os": os, "sys": sys, "kept": kept, "supervision": supervision}
    exec(statements, scope)
    return eval(expression, scope)


def segfault():
    supervision.enter("eager")
    supervision.enter("aot_eager")
    print("last words", file=sys.stderr)
    ctypes.string_at(0)


def hang():
    supervision.enter("spinning")
    while True:
        print("x" * 1000, file=sys.stderr)
        time.sleep(0.001)


def slow_phases(count, seconds):
    for number in range(count):
        supervision.enter(str(number))
        time.sleep(seconds)
    return count


def allocate_without_end():
    hoard = []
    try:
        while len(hoard) < 64:
            hoard.append(bytearray(64 << 20))
    except MemoryError:
        return len(hoard)
    return None


def refuse():
    raise UserError("no such backend")


def sleep_with_a_subprocess(marker):
    process = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
    Path(marker + ".new").write_text(str(process.pid))
    os.rename(marker + ".new", marker)
    time.sleep(600)


def compiled(expression, backend="inductor", sabotage=""):
    """The compiled value and gradient, and eager's. `sabotage` is C++ to put at the start of each kernel."""
    import torch

    program = eval(f"lambda x: {expression}", {"torch": torch})

    def observe(function):
        x = torch.arange(40.0).reshape(5, 8).div(8).requires_grad_()
        out = function(x)
        out.sum().backward()
        return out.flatten().tolist() + x.grad.flatten().tolist()

    supervision.enter(backend)
    torch._dynamo.reset()
    with _sabotaged(sabotage):
        try:
            return observe(torch.compile(program, backend=backend)), observe(program)
        except Exception as error:
            return f"{type(error).__name__}: {error}"


def _sabotaged(statement):
    from unittest import mock

    from torch._inductor.async_compile import AsyncCompile

    real = AsyncCompile.cpp_pybinding

    def cpp_pybinding(self, argtypes, source):
        return real(self, argtypes, source.replace("\n{\n", "\n{\n" + statement, 1))

    return mock.patch.object(AsyncCompile, "cpp_pybinding", cpp_pybinding)


def work_beside_others(seconds):
    """Works for this much CPU time, on one core with three busy processes."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    others = [subprocess.Popen(["sh", "-c", "while :; do :; done"]) for _ in range(3)]
    try:
        end = time.process_time() + seconds
        while time.process_time() < end:
            pass
    finally:
        os.sched_setaffinity(0, cores)
        for other in others:
            other.kill()
            other.wait()
    return "done"
