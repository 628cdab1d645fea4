import json
import time

import pytest

from fuzz.campaign.cluster import ClusterPool
from fuzz.campaign.lane import LaneOptions
from fuzz.campaign.tasks import Verify
from harness.errors import UserError

distributed = pytest.importorskip("distributed")
LOCAL = ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard"]


@pytest.fixture
def cluster(processes, tmp_path):
    def start(count):
        note = tmp_path / "scheduler.json"
        processes.start("scheduler", *LOCAL, "--port", 0, "--scheduler-file", note, module="dask", env=QUIET)
        deadline = time.monotonic() + 60
        while not (note.exists() and note.read_text().endswith("}")):
            assert time.monotonic() < deadline
            time.sleep(0.1)
        address = json.loads(note.read_text())["address"]
        options = [*LOCAL, "--nthreads", 1, "--no-nanny", "--local-directory"]
        workers = [
            processes.start("worker", address, *options, tmp_path / f"node-{k}", module="dask", env=QUIET)
            for k in range(count)
        ]
        with distributed.Client(address, set_as_default=False) as client:
            client.wait_for_workers(count, timeout=60)
        return address, workers

    return start


QUIET = {"DASK_LOGGING__DISTRIBUTED": "error"}


def test_a_run_survives_the_loss_of_a_worker(cluster, processes, narrow, planted):
    address, workers = cluster(2)
    run = processes.start("run", *narrow, "--programs", 64, "--scheduler", address)
    output = ""
    while "NEW" not in output:
        output += (line := run.stdout.readline())
        assert line, output
    workers[0].kill()
    output += run.communicate(timeout=500)[0]
    assert run.returncode == 0, output
    assert "64 programs" in output
    assert planted() == ["dtype", "value"]


def test_a_worker_with_another_torch_is_refused(cluster):
    address, _ = cluster(1)
    pool = ClusterPool(address, LaneOptions(()), "0.0.1+other")
    try:
        assert pool.size == 1
        assert "this run has 0.0.1+other" in pool.submit(Verify("any", "")).result(timeout=120).notices[0]
        with pytest.raises(UserError, match="Every Dask worker was refused"):
            _ = pool.size
    finally:
        pool.close()
