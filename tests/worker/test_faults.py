"""Whatever a job does to its process, the caller gets a value and the next job a clean process."""

import errno
import os
import shutil
import signal

import psutil
import pytest
from worker_jobs import job

from harness import supervision, variables
from harness.errors import UserError
from harness.worker.processes import LOG_LIMIT
from harness.worker.supervisor import Death, InternalError


def test_results_come_back_in_order_and_in_silence(warm_worker, capfd):
    values = [1, "two", b"3" * 3_000_000]
    assert warm_worker.run([job("echo", value) for value in values]) == values
    assert capfd.readouterr() == ("", "")


def test_every_hook_is_there_on_this_torch(warm_worker):
    assert warm_worker.notices == []


def test_a_segfault_is_traced_to_its_job_and_phase(warm_worker):
    before, death, after = warm_worker.run([job("echo", 1), job("segfault"), job("echo", 2)])
    assert (before, after) == (1, 2)
    assert (death.hang, death.phase, death.signal) == (False, "aot_eager", "SIGSEGV")
    assert "last words" in death.log and "in segfault" in death.log
    assert "more noise" not in death.log


@pytest.mark.parametrize(
    ("statement", "cause"),
    [("os.abort()", "SIGABRT"), ("os._exit(3)", "exit 3"), ("os.kill(os.getpid(), 9)", "SIGKILL")],
)
def test_other_deaths_name_their_cause(warm_worker, statement, cause):
    assert warm_worker.call(job("evaluate", statement)).signal == cause


def test_a_hang_gives_a_stack_and_a_bounded_log(warm_worker):
    death, after = warm_worker.run([job("hang", timeout=1), job("echo", 2)])
    assert (death.hang, death.phase, after) == (True, "spinning", 2)
    assert "in hang" in death.log and len(death.log) <= LOG_LIMIT


def test_a_hang_takes_its_subprocesses_along(warm_worker, tmp_path):
    marker = tmp_path / "pid"
    assert warm_worker.call(job("sleep_with_a_subprocess", str(marker), timeout=2)).hang
    sleepers = [p for p in psutil.process_iter() if p.pid == int(marker.read_text())]
    assert psutil.wait_procs(sleepers, timeout=20)[1] == []


def test_each_phase_has_the_whole_timeout(warm_worker):
    assert warm_worker.call(job("slow_phases", 25, 0.1, timeout=2)) == 25


def test_runaway_allocation_is_stopped(warm_worker):
    assert warm_worker.call(job("allocate_without_end")) <= 8


@pytest.mark.parametrize(
    "statement",
    [
        "torch.set_grad_enabled(False)",
        "kept.append(torch.inference_mode()); kept[-1].__enter__()",
        "torch.autograd.graph.saved_tensors_hooks(lambda x: x, lambda x: x).__enter__()",
        "torch._C._enter_dual_level()",
        "torch._C._functorch._grad_increment_nesting()",
        "torch.utils._python_dispatch.TorchDispatchMode().__enter__()",
        "torch.device('meta').__enter__()",
        "torch.autocast('cpu').__enter__()",
        "torch.set_default_dtype(torch.float64)",
        "kept.append(b'x' * (300 << 20))",
        "supervision.retire()",
    ],
)
def test_a_dirty_or_grown_process_is_replaced(warm_worker, statement):
    dirty, following = warm_worker.run([job("evaluate", statement, "os.getpid()"), job("pid")])
    assert isinstance(dirty, int) and dirty != following


def test_a_clean_process_is_kept_and_its_history_known(warm_worker):
    warm_worker.refresh()
    jobs = [job("pid"), job("compiled", "x.sin()", "aot_eager"), job("pid")]
    first, _, last = warm_worker.run(jobs)
    assert first == last
    assert (warm_worker.history_of(0), warm_worker.history_of(-1)) == ([], jobs[:2])
    warm_worker.refresh()
    assert warm_worker.call(job("pid")) != first


def test_an_idle_child_that_was_killed_is_no_job_s_fault(warm_worker):
    idle = psutil.Process(warm_worker.call(job("pid")))
    idle.kill()
    while idle.status() != psutil.STATUS_ZOMBIE:
        os.sched_yield()
    assert warm_worker.call(job("echo", 1)) == 1


def test_a_scheduler_s_sigterm_is_left_to_the_parent(warm_worker):
    assert warm_worker.call(job("evaluate", f"os.kill(os.getpid(), {signal.SIGTERM})", "1")) == 1


def test_our_own_faults_are_told_from_the_user_s(warm_worker):
    raised, unpicklable = warm_worker.run([job("evaluate", "1 / 0"), job("evaluate", "", "lambda: 0")])
    assert isinstance(raised, InternalError) and "ZeroDivisionError" in raised.traceback
    assert isinstance(unpicklable, InternalError)
    with pytest.raises(UserError, match="no such backend"):
        warm_worker.call(job("refuse"))
    assert warm_worker.call(job("echo", 1)) == 1


def test_the_cpu_time_of_the_dead_is_counted(warm_worker):
    before = warm_worker.cpu_seconds
    burn = "import time\nend = time.process_time() + 0.3\nwhile time.process_time() < end: pass\nos.abort()"
    assert isinstance(warm_worker.call(job("evaluate", burn)), Death)
    assert warm_worker.cpu_seconds - before > 0.25


def test_caches_stay_in_scratch_and_the_current_folder_comes_late(warm_worker, worker_scratch, monkeypatch):
    imports = "import tempfile; from torch._inductor.runtime.runtime_utils import cache_dir"
    *folders, path = warm_worker.call(job("evaluate", imports, "tempfile.gettempdir(), cache_dir(), sys.path"))
    assert all(os.path.realpath(folder).startswith(str(worker_scratch)) for folder in folders)
    standard_library = os.path.dirname(os.__file__)
    assert os.getcwd() in path[path.index(standard_library) :]
    monkeypatch.syspath_prepend(os.getcwd())
    monkeypatch.setenv("PYTHONPATH", os.getcwd())
    assert variables.import_path()[0] == os.getcwd()
    monkeypatch.delenv("PYTHONPATH")
    assert os.getcwd() not in variables.import_path()[:-1] and variables.import_path()[-1] == os.getcwd()


def test_a_full_disk_is_not_a_result(warm_worker, monkeypatch):
    with pytest.raises(OSError) as raised:
        warm_worker.call(job("evaluate", "with open('/dev/full', 'w') as file: file.write('x')"))
    assert raised.value.errno == errno.ENOSPC
    usage = shutil.disk_usage(".")
    with monkeypatch.context() as patch, pytest.raises(OSError) as raised:
        patch.setattr(shutil, "disk_usage", lambda path: usage._replace(free=1000))
        warm_worker.call(job("echo", 1))
    assert raised.value.errno == errno.ENOSPC
    assert warm_worker.call(job("echo", 1)) == 1


def test_progress_does_nothing_outside_a_worker():
    supervision.enter("eager")
    supervision.retire()
    assert not supervision.retiring()


@pytest.mark.skipif(not os.path.exists("/proc/self/schedstat"), reason="the kernel does not count waiting")
def test_waiting_for_a_busy_core_is_no_hang(warm_worker):
    assert warm_worker.call(job("work_beside_others", 0.7, timeout=1.5)) == "done"
