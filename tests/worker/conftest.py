import sys
from pathlib import Path

import pytest

from harness.worker.supervisor import Worker, WorkerOptions

# Workers inherit the import path, and must find worker_jobs.
sys.path.append(str(Path(__file__).parent))


@pytest.fixture(scope="session")
def worker_scratch(tmp_path_factory, warm):
    return warm(tmp_path_factory.mktemp("workers") / "a scratch földer")


@pytest.fixture(scope="session")
def warm_worker(worker_scratch):
    with Worker(WorkerOptions(worker_scratch, memory_limit=512 << 20)) as worker:
        worker.start()
        yield worker
