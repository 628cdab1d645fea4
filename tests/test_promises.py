"""What release 235e375 wrote still opens, and what it printed is still printed.

The folder holds that release's own output: a run of 24 programs, stopped after its second finding, and one `fuzz mark`.
"""

import dataclasses
import json
import shutil
from pathlib import Path

import pytest
import yaml

import eagerdiff
from fuzz.campaign.options import read_config
from fuzz.campaign.state import State

RELEASED = Path(__file__).parent / "data" / "release-235e375"
IDS = ["exp_and_mean-exp-value", "exp_and_mean-mean-dtype"]


@pytest.fixture(autouse=True)
def released(tmp_path):
    shutil.copytree(RELEASED, tmp_path, dirs_exist_ok=True)
    for path in (tmp_path / "state").glob("*.json"):
        path.write_text(path.read_text().replace("/tmp/fuzzing", str(tmp_path)))


def holds(new, old):
    """Whether all of the old data is in the new."""
    if isinstance(old, dict):
        return all(key == "format" or holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_its_findings_open_whole(command_line):
    listed = command_line("list", "--json").json
    assert [row["id"] for row in listed] == IDS
    for row in listed:
        assert holds(row, yaml.safe_load((RELEASED / "findings" / row["id"] / "finding.yaml").read_text()))


def test_its_config_rules_and_run_open_whole(tmp_path):
    config = read_config(tmp_path / "config.yaml")
    stored = json.loads((tmp_path / "state" / "run.json").read_text())
    assert holds(dataclasses.asdict(config), stored["options"]["config"])
    (rule,) = yaml.safe_load((RELEASED / "rules.yaml").read_text())["rules"]
    assert holds(dataclasses.asdict(config.active_rules(False)[-1]), rule)
    state = State(tmp_path / "state")
    assert holds(dataclasses.asdict(state.resume()), stored)
    state.close()


def test_its_run_is_reported_and_resumed(command_line, tmp_path):
    assert "2 findings, and the last run" in command_line("report", "--state", "state").stdout
    before = json.loads((tmp_path / "state" / "summary.json").read_text())
    assert (before["programs"], before["pending"]) == (8, 4)
    stored = json.loads((path := tmp_path / "state" / "run.json").read_text())
    stored["options"]["config"]["explain"] = False  # or the experiments on a bug of PyTorch's take most of the time
    path.write_text(json.dumps(stored))
    after = command_line("run", "--resume", "--state", "state", "--json").json
    assert (after["programs"], after["pending"], after["internal_errors"]) == (24, 0, 0)
    assert after.keys() >= before.keys()
    assert sorted(path.name for path in (tmp_path / "findings").glob("exp_and_mean*")) == IDS


def test_its_findings_are_recognised_and_replayed(command_line):
    summary = command_line("run", "--config", "config.yaml", "--programs", 4, "--seed", 1, "--jobs", 1, "--json").json
    assert sorted((row["id"], row["new"]) for row in summary["findings"] if ":" in row["target"]) == [
        (id, False) for id in IDS
    ]
    assert [row["result"] for row in command_line("replay", *IDS, "--json").json] == ["reproduces"] * 2


OPTIONS = """
run --hours --minutes --programs --seed --jobs -j --target --findings --corpus --state --config --device --engine
run --resume --stock --strict --no-reduce --fail-on-new --scheduler --json
check --target --strict --config --device --stock --json
reduce --target -o --output --seconds --strict --config --device --stock
add --target --findings --id --strict --config --device
generate --programs --seed -o --output --target --corpus --config
replay --findings --python --record --junit --json --jobs -j --fresh --timeout
list --findings --status --severity --target --json
show --findings --repro --json
mark --findings --status --upstream --title --duplicate-of --merge-into --split --split-alias
issue --findings -o --output --python --no-env
bisect --findings --python --release --install --cache --record --jobs -j --fresh --json
report --findings --state -o --output
prune --state --target --keep -o --output
"""


def test_its_commands_options_and_names_remain(fuzz):
    for command, *options in map(str.split, OPTIONS.strip().splitlines()):
        assert set(options) <= set(fuzz(command, "--help").stdout.replace(",", " ").split())
    assert set(eagerdiff.__all__) >= {"Case", "assert_agrees", "cases", "check"}
