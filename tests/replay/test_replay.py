import json
import os
import subprocess
import sys
import threading
import time
from pathlib import Path
from xml.etree import ElementTree

import psutil
import pytest

from fuzz.replay.replayer import Replay
from fuzz.replay.runner import Outcome, run_repro
from fuzz.store.finding import Replayed

SLEEPER = """
import os, subprocess, time
child = subprocess.Popen(["sleep", "60"])
with open("pids.new", "w") as file:
    print(os.getppid(), os.getpid(), child.pid, os.environ["TORCHINDUCTOR_CACHE_DIR"], file=file, sep="\\n")
os.rename("pids.new", "pids")
time.sleep(60)
"""


def soon(condition):
    deadline = time.monotonic() + 20
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def sleeper_is_gone():
    *pids, cache = Path("pids").read_text().splitlines()
    for pid in pids:
        try:
            if psutil.Process(int(pid)).status() != psutil.STATUS_ZOMBIE:
                return False
        except psutil.NoSuchProcess:
            continue
    return not Path(cache).parent.exists()


@pytest.mark.parametrize(
    ("script", "result"),
    [
        ("bug", "reproduces"),
        ("ok", "fixed"),
        ("changed", "changed"),
        ("unable", "cannot-run"),
        ("pass", "cannot-run"),
        ("raise ValueError('BUG: not an answer')", "cannot-run"),
        ("print('BUG: but status 0')", "cannot-run"),
        ("import os\nprint('OK: so far')\nos.kill(os.getpid(), 9)", "cannot-run"),
        ("print('noise\\n' * 100_000 + 'BUG: at last')\nraise SystemExit(1)", "reproduces"),
    ],
)
def test_an_answer_needs_both_the_status_and_the_line(store, add, script, result):
    assert run_repro(store.folder(add("a", script).id) / "repro.py").result == result


def test_the_environment_is_stock(store, add, monkeypatch):
    monkeypatch.setenv("TORCHDYNAMO_DISABLE", "1")
    monkeypatch.setenv("TORCHINDUCTOR_CACHE_DIR", "mine")
    Path("my_backend.py").write_text("")
    add("a", "import json, os, my_backend\nprint('OK:', json.dumps(dict(os.environ)))")
    seen = json.loads(run_repro(store.folder("a") / "repro.py").output.removeprefix("OK:"))
    assert "TORCHDYNAMO_DISABLE" not in seen
    assert seen["OMP_NUM_THREADS"] == "1" and "eagerdiff-replay-" in seen["TORCHINDUCTOR_CACHE_DIR"]


def test_a_timeout_is_cannot_run(store, add):
    add("a", "import time\ntime.sleep(60)")
    outcome = run_repro(store.folder("a") / "repro.py", timeout=0.2)
    assert (outcome.result, outcome.summary) == ("cannot-run", "Timed out after 0.2 s.")


def test_old_torch_is_spared_the_shutdown_in_which_it_hangs(store, add, python_with):
    add("a", "import atexit, time\natexit.register(time.sleep, 60)\nprint('OK: done')")
    assert run_repro(store.folder("a") / "repro.py", python_with("1.8.1"), timeout=10).result == "fixed"


def test_cancelling_ends_the_script_and_its_children(store, add):
    add("a", SLEEPER)
    cancel = threading.Event()
    threading.Thread(target=lambda: (soon(Path("pids").exists), cancel.set())).start()
    assert run_repro(store.folder("a") / "repro.py", cancel=cancel).summary == "Cancelled."
    assert soon(sleeper_is_gone)


@pytest.mark.parametrize(("options", "signal"), [([], 9), (["--fresh"], 9), ([], 2)])
def test_nothing_outlives_a_killed_replay(add, options, signal):
    add("a", SLEEPER)
    start = "import signal, fuzz.cli; signal.signal(2, signal.default_int_handler); fuzz.cli.main()"
    with subprocess.Popen([sys.executable, "-c", start, "replay", *options], stdout=subprocess.DEVNULL) as parent:
        assert soon(Path("pids").exists)
        parent.send_signal(signal)
        assert soon(sleeper_is_gone)


@pytest.mark.parametrize(
    ("fields", "result", "worse"),
    [
        ({}, "reproduces", False),
        ({}, "changed", True),
        ({}, "cannot-run", False),
        ({"results": {"2.13.0": "reproduces"}}, "cannot-run", True),
        ({"results": {"2.13.0": "reproduces"}, "device": "cuda"}, "cannot-run", False),
        ({"results": {"2.13.0": "reproduces"}}, "fixed", False),
        ({"results": {"2.13.0": "fixed", "2.16.0": "reproduces"}}, "flaky", True),
        ({"results": {"2.9.0": "reproduces", "2.11.0": "fixed", "2.12.0": "cannot-run"}}, "reproduces", True),
        ({"results": {"2.9.0": "fixed", "2.11.0": "reproduces"}}, "reproduces", False),
        ({"results": {"2.11.0": "reproduces"}, "status": "fixed"}, "reproduces", True),
        ({"results": {"2.13.0": "reproduces"}, "status": "fixed"}, "reproduces", False),
        ({"results": {"2.13.0": "reproduces"}, "status": "fixed", "target": "my:backend"}, "reproduces", True),
    ],
)
def test_what_is_worse_than_the_record(make_finding, fields, result, worse):
    assert Replay(make_finding("a", **fields), "2.13.0", (Outcome(Replayed(result), ""),)).worse is worse


def test_replay_reports_and_records_every_result(store, add, fuzz, python_with):
    alternating = """
        with open("runs", "a") as file:
            bad = file.write("x") and file.tell() % 2
        print("BUG:" if bad else "OK:")
        raise SystemExit(bad)
    """
    add("a", results={"2.13.0": "fixed"})
    add("b", "ok")
    add("c", "changed")
    add("d", alternating, reliability="flaky", rate="2/5")
    add("e", "print('\\x1b[2J<&>')\nraise SystemExit(2)")
    python = python_with("2.13.0+cpu")
    done = fuzz("replay", "--python", python, "--json", "--junit", "out/junit.xml", "--record")
    results = {"a": "reproduces", "b": "fixed", "c": "changed", "d": "flaky", "e": "cannot-run"}
    assert done.exit_code == 1
    assert {entry["id"]: entry["result"] for entry in json.loads(done.stdout)} == results
    suite = ElementTree.parse("out/junit.xml").find("testsuite")
    assert [suite.get(key) for key in ("tests", "failures", "skipped")] == ["5", "2", "2"]
    assert {found.id: found.results["2.13.0"] for found in store.load()[0]} == results
    assert fuzz("replay", "--python", python).exit_code == 0


def test_forks_share_the_import_but_no_state(add, fuzz, python_with):
    script = """
        import os, torch
        assert __name__ == "__main__" and not hasattr(torch, "touched")
        torch.touched = True
        print("BUG:", "fresh" if torch.imported_by == os.getpid() else "forked")
        raise SystemExit(1)
    """
    add("a", script)
    add("b", script)
    for options, message in ((["-j1"], "BUG: forked"), (["--fresh"], "BUG: fresh")):
        done = fuzz("replay", "--python", python_with("2.13.0"), "--json", *options)
        assert [entry["message"] for entry in json.loads(done.stdout)] == [message, message]


def test_a_damaged_finding_is_reported_and_the_rest_replayed(store, add, fuzz):
    add("a")
    (store.folder(add("b").id) / "finding.yaml").write_text("[")
    done = fuzz("replay", "--json")
    assert [entry["result"] for entry in json.loads(done.stdout)] == ["reproduces", "cannot-run"]
    assert done.exit_code == 2 and "b/finding.yaml" in done.stderr


def test_wrong_calls_exit_with_2(add, fuzz):
    add("lost-write")
    for arguments, message in (
        (["lost-wirte"], "Did you mean 'lost-write'?"),
        (["--python", "./nowhere"], "no such Python"),
        (["--python", "true"], "does not answer like Python"),
        (["--findings", "typo"], "no such folder"),
    ):
        done = fuzz("replay", *arguments)
        assert done.exit_code == 2 and message in done.stderr


BY_RELEASE = """
import torch
minor = int(torch.__version__.split(".")[1])
print("BUG:" if minor in {} else "OK:")
raise SystemExit(2 if minor == 16 else minor in {})
"""


def test_bisect_says_when_a_bug_came_and_went(store, add, fuzz, python_with):
    add("a", BY_RELEASE.replace("{}", "(6, 11)"))
    add("b", BY_RELEASE.replace("{}", "(13,)"))
    pythons = [python_with(version) for version in ("2.11.0", "2.1.2", "2.16.0", "2.13.0+cpu", "2.6.0")]
    table = fuzz("bisect", *pythons, "--record").stdout
    assert "came after 2.1.2, by 2.6.0; went after 2.11.0, by 2.13.0; cannot run on 2.16.0" in table
    assert "Upgrading from 2.11.0 to 2.13.0:\n  brings 1: b\n  fixes 1: a" in table
    assert fuzz("bisect").stdout == table
    [entry] = json.loads(fuzz("bisect", "b", "--json").stdout)
    assert entry["turns"] == [{"event": "came", "after": "2.11.0", "by": "2.13.0"}]


def test_bisect_installs_only_when_asked_and_only_once(add, fuzz, python_with, tmp_path, monkeypatch):
    add("a")
    uv = tmp_path / "uv"
    python = python_with("2.6.0")
    uv.write_text(f'#!/bin/sh\necho "$@" >> calls\n[ $1 = pip ] || {{ mkdir -p "$5/bin"; cp "{python}" "$5/bin"; }}\n')
    uv.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    refused = fuzz("bisect", "a", "2.6", "--cache", "cache")
    assert refused.exit_code == 2 and "--install" in refused.stderr and not Path("calls").exists()
    for _ in range(2):
        assert "present in 2.6.0" in fuzz("bisect", "a", "2.6", "--cache", "cache", "--install").stdout
    assert Path("calls").read_text().count("torch==2.6.0") == 1
