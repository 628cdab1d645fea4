import contextlib
import json
import os
import re
import socket
import time
from concurrent.futures import wait
from pathlib import Path

import psutil
import pytest

from fuzz.campaign.cluster import ClusterPool
from fuzz.campaign.lane import LaneOptions
from fuzz.campaign.tasks import Verify
from harness.errors import UserError

distributed = pytest.importorskip("distributed")
LOCAL = ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard"]


@pytest.fixture
def cluster(processes, tmp_path):
    def start(count, *broken):
        note = tmp_path / "scheduler.json"
        processes.start("scheduler", *LOCAL, "--port", 0, "--scheduler-file", note, module="dask", env=QUIET)
        deadline = time.monotonic() + 60
        while not (note.exists() and note.read_text().endswith("}")):
            assert time.monotonic() < deadline
            time.sleep(0.1)
        address = json.loads(note.read_text())["address"]
        options = [*LOCAL, "--nthreads", 1, "--no-nanny", "--local-directory"]
        workers = [
            processes.start("worker", address, *options, tmp_path / f"node-{k}", module="dask", env=env)
            for k, env in enumerate([QUIET] * count + [QUIET | variables for variables in broken])
        ]
        with distributed.Client(address, set_as_default=False) as client:
            client.wait_for_workers(len(workers), timeout=60)
        return address, workers

    return start


QUIET = {"DASK_LOGGING__DISTRIBUTED": "error"}


def test_a_run_survives_the_loss_of_a_worker(cluster, processes, narrow, planted):
    address, workers = cluster(2)
    run = processes.start("run", *narrow, "--programs", 32, "--no-reduce", "--scheduler", address)
    output = ""
    while "NEW" not in output:
        output += (line := run.stdout.readline())
        assert line, output
    workers[0].kill()
    output += run.communicate(timeout=500)[0]
    assert run.returncode == 0, output
    assert "32 programs" in output
    assert planted() in (["dtype", "value"], ["dtype", "grad", "value"])  # unreduced, one for each symptom


def finish(pool, future):
    deadline = time.monotonic() + 120
    while pool.size >= 0 and not wait([future], timeout=0.1).done:
        assert time.monotonic() < deadline
    return future.result()


def test_a_worker_with_another_torch_is_refused(cluster):
    address, _ = cluster(1)
    refusal = pytest.raises(UserError, match=r"Every Dask worker was refused: .* this run has 0\.0\.1\+other")
    with contextlib.closing(ClusterPool(address, LaneOptions(()), "0.0.1+other")) as pool, refusal:
        finish(pool, pool.submit(Verify("any", "")))


def test_broken_nodes_are_set_aside_and_lose_no_task(cluster, lane, tmp_path):
    for module in ("torch", "fuzz"):
        (tmp_path / module).mkdir()
        (tmp_path / module / f"{module}.py").write_text(f"raise ImportError('a broken {module}')")
    broken = [{"PYTHONPATH": f"{tmp_path / module}:{os.environ['PYTHONPATH']}"} for module in ("torch", "fuzz")]
    with contextlib.closing(ClusterPool(cluster(1, *broken)[0], LaneOptions(()), lane.torch)) as pool:
        assert pool.size == 3
        futures = [pool.submit(Verify("any", 'raise SystemExit("BUG: it is there")')) for _ in range(75)]
        assert [finish(pool, future).value for future in futures] == [True] * 75
        assert pool.size == 1
        assert sorted(re.search(r"a broken (\w+)", notice)[1] for notice in pool.notices) == ["fuzz", "torch"]


def test_a_task_that_is_lost_with_its_node_goes_to_another(cluster, lane, tmp_path):
    address, workers = cluster(2)
    note = tmp_path / "started"
    script = f"""
import os, pathlib, time
if not pathlib.Path({str(note)!r}).exists():
    pathlib.Path({str(note)!r}).write_text(str(os.getppid()))
    time.sleep(100)
raise SystemExit("BUG: it is still there")
"""
    with contextlib.closing(ClusterPool(address, LaneOptions(()), lane.torch)) as pool:
        future = pool.submit(Verify("any", script))
        while pool.size and not (note.exists() and note.read_text()):
            assert not wait([future], timeout=0.1).done
        psutil.Process(int(note.read_text())).parent().parent().kill()  # past the server and its guardian
        assert finish(pool, future).value is True
    assert [worker.poll() for worker in workers].count(None) == 1


def test_the_manual_s_recipe_listens_only_on_loopback(processes):
    page = (Path(__file__).parents[2] / "docs" / "scaling.md").read_text()
    lines = re.findall(r"(?m)^.*\bdask (?:scheduler|worker) .*", page.replace("\\\n", ""))
    assert len(lines) == 4 and all("--dashboard-address 127.0.0.1:" in line for line in lines)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    for line in lines[:2]:
        processes.start(*line.replace("8786", port).replace("8787", "0").split()[1:-1], module="dask", env=QUIET)
    with distributed.Client(f"tcp://127.0.0.1:{port}", timeout=60, set_as_default=False) as client:
        client.wait_for_workers(1, timeout=60)
    listening = [c.laddr.ip for p in processes.alive() for c in p.net_connections() if c.status == "LISTEN"]
    assert len(listening) >= 4 and set(listening) == {"127.0.0.1"}
