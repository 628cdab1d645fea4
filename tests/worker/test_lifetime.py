"""Starting and stopping: clear refusals, prompt stops, and nothing left behind."""

import os
import subprocess
import sys
import threading
import time
from dataclasses import replace

import psutil
import pytest
from worker_jobs import job

from harness.errors import UserError
from harness.worker.scratch import Scratch
from harness.worker.supervisor import Stopped, Worker, WorkerOptions

PARENT = """
import pathlib, sys
from harness.worker.supervisor import Job
from harness.worker.supervisor import Worker
from harness.worker.supervisor import WorkerOptions
worker = Worker(WorkerOptions(pathlib.Path(sys.argv[1])))
worker.start()
assert "torch" not in sys.modules
worker.call(Job("worker_jobs:sleep_with_a_subprocess", (sys.argv[2],), 600))
"""


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_nothing_outlives_a_killed_parent(tmp_path):
    marker = tmp_path / "pid"
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    parent = subprocess.Popen([sys.executable, "-c", PARENT, tmp_path / "scratch", marker], env=environment)
    try:
        wait_until(lambda: marker.exists() or parent.poll() is not None)
        family = psutil.Process(parent.pid).children(recursive=True)
        assert len(family) == 4
        assert os.getsid(parent.pid) not in {os.getsid(process.pid) for process in family}
    finally:
        parent.kill()
        parent.wait()
    wait_until(lambda: all(map(gone, family)))
    assert list((tmp_path / "scratch" / "workers").iterdir()) == []


def test_a_spawned_child_serves_dies_and_is_stopped_from_another_thread(tmp_path):
    marker = tmp_path / "pid"
    with Worker(WorkerOptions(tmp_path / "scratch", spawn=True)) as worker:
        # The thread that started the processes ends, and they must not end with it.
        starter = threading.Thread(target=worker.start)
        starter.start()
        starter.join()
        (compiled, eager), template = worker.run(
            [job("compiled", "x.sin()", "aot_eager"), job("evaluate", "", "os.getppid()")]
        )
        assert compiled == eager
        assert not any("libtorch" in region.path for region in psutil.Process(template).memory_maps())
        assert worker.call(job("segfault")).signal == "SIGSEGV"

        threading.Thread(target=lambda: (wait_until(marker.exists), worker.close())).start()
        with pytest.raises(Stopped):
            worker.call(job("sleep_with_a_subprocess", str(marker), timeout=600))
        assert not psutil.pid_exists(int(marker.read_text()))
        assert worker.cpu_seconds > 0
        with pytest.raises(Stopped):
            worker.call(job("pid"))


def test_children_are_spawned_where_a_fork_breaks_autograd(tmp_path, monkeypatch):
    spoiler = "import os, torch\nos.register_at_fork(after_in_child=lambda: torch.set_grad_enabled(False))"
    (tmp_path / "fork_spoiler.py").write_text(spoiler)
    monkeypatch.syspath_prepend(tmp_path)
    with Worker(WorkerOptions(tmp_path / "scratch", preload=("fork_spoiler",))) as worker:
        compiled, eager = worker.call(job("compiled", "x.sin()", "aot_eager"))
        assert compiled == eager
        assert ["fork" in notice for notice in worker.notices] == [True]


def test_a_killed_template_is_replaced(warm_worker):
    template = psutil.Process(warm_worker.call(job("evaluate", "", "os.getppid()")))
    template.kill()
    wait_until(lambda: gone(template))
    assert warm_worker.call(job("segfault")).signal == "SIGSEGV"


@pytest.mark.parametrize(
    ("torch_source", "message"),
    [
        ("raise ImportError('No module named torch')", "cannot import torch"),
        ("__version__ = '2.5.1+cpu'", r"has torch 2\.5\.1\+cpu\. Install torch 2\.6"),
        ("import os; os.abort()", "(?s)ended twice.*Aborted"),
    ],
)
def test_a_broken_torch_is_a_clear_refusal(tmp_path, monkeypatch, torch_source, message):
    (tmp_path / "torch.py").write_text(torch_source)
    monkeypatch.syspath_prepend(tmp_path)
    with Worker(WorkerOptions(tmp_path / "scratch")) as worker, pytest.raises(UserError, match=message):
        worker.call(job("pid"))


def test_only_the_scratch_of_dead_workers_is_removed(tmp_path):
    living, dead = Scratch(tmp_path), Scratch(tmp_path)
    os.close(dead.lock)
    Scratch(tmp_path).release()
    assert list((tmp_path / "workers").iterdir()) == [living.private]
    living.release()


def test_a_spawned_child_warms_a_compiler_up_when_a_job_needs_it_and_lives_on(tmp_path):
    look = job("evaluate", "import gc", "os.getpid(), gc.get_freeze_count()")  # a warm-up freezes what it made
    with Worker(WorkerOptions(tmp_path / "scratch", spawn=True)) as worker:
        pid, cold = worker.call(look)
        same, warm = worker.call(replace(look, exports=True))
        assert same == pid and warm > cold
        worker.refresh()
        assert worker.call(look)[1] < warm
