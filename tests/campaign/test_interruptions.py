import errno
import json
import os
import random
import re
import signal
import time

import pytest
from click.testing import CliRunner

from fuzz import cli
from fuzz.store.folder import Store

KILLS = int(os.environ.get("EAGERDIFF_KILLS", "2"))


def announced(output):
    return set(re.findall(r"^NEW +(\S+):", output, re.MULTILINE))


def read_until(process, word):
    output = ""
    while word not in output:
        line = process.stdout.readline()
        assert line, output
        output += line
    return output


def test_sigkill_loses_nothing_and_leaves_nothing(processes, command_line, narrow, tmp_path):
    coins, store, told = random.Random(0), Store(tmp_path / "findings"), set()
    five = [*narrow[:2], "--target", "benchmarks.faulty:five_at_once", "--engine", "random"]
    (tmp_path / "narrow.yaml").write_text("operators: [exp, mean, cos, tanh]\nshipped_findings: false\n")
    for kill in range(KILLS):
        run = processes.start("run", *(["--resume"] if kill else [*five, "--hours", 1, "--jobs", 1]))
        # Every third kill comes on the heels of an announcement; the others fall anywhere, start-up included.
        output = read_until(run, "NEW" if kill % 3 == 0 and len(told) < 3 else "seed ")
        time.sleep(coins.uniform(0, 0.2) if "NEW" in output else coins.uniform(0.5, 12))
        run.kill()
        told |= announced(output + run.communicate()[0])
        assert processes.survivors() == []
        findings, damaged = store.load()
        assert damaged == {}
        assert told <= {finding.id for finding in findings}
        assert len({finding.signature for finding in findings}) == len(findings)
        assert all(json.loads(path.read_text()) for path in (tmp_path / ".fuzz").glob("*.json"))
    assert told


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_with_a_summary_and_resume_finishes(processes, command_line, narrow, planted, number):
    run = processes.start("run", *narrow, "--programs", 24, "--jobs", 1)
    output = read_until(run, "NEW")
    run.send_signal(number)
    output += run.communicate(timeout=60)[0]
    assert run.returncode == 0
    assert "CHECKED" in output and "fuzz run --resume" in output
    assert processes.survivors() == []
    if number == signal.SIGINT:
        summary = command_line("run", "--resume", "--json").json
        assert (summary["seed"], summary["programs"], summary["pending"], planted()) == (1, 24, 0, ["dtype", "value"])


def test_two_runs_share_a_findings_folder(processes, narrow, planted):
    runs = [processes.start("run", *narrow, "--programs", 8, "--jobs", 1) for _ in range(2)]
    outputs = [run.communicate(timeout=500)[0] for run in runs]
    assert [run.returncode for run in runs] == [0, 0], outputs
    assert planted() == ["dtype", "value"]


def test_a_full_disk_stops_the_run_and_keeps_the_divergence(narrow, planted, tmp_path, monkeypatch):
    def full(*arguments):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), "findings")

    monkeypatch.chdir(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(Store, "add", full)
        stopped = CliRunner().invoke(cli.main, ["run", *narrow, "--programs", "8", "--jobs", "1"])
    assert stopped.exit_code == 2
    assert "The disk is full" in stopped.stderr
    assert json.loads((tmp_path / ".fuzz" / "backlog.json").read_text())["divergences"]
    assert CliRunner().invoke(cli.main, ["run", "--resume"]).exit_code == 0
    assert planted() == ["dtype", "value"]
