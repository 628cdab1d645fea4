"""`fuzz coverage`, and its part of the report."""

import json
from pathlib import Path

import pytest

from harness.worker.coverage import entry_location, location

CENSUS = {
    "format": 1,
    "torch": "2.13.0",
    "files": {
        "_inductor/lowering.py": {"cumsum": [10, 12], "<b>": [20], "CUDAThing.run": [30], "to_gpu": [40]},
        "_inductor/codegen/triton.py": {"codegen": [5]},
        "_inductor/fx_passes/fsdp.py": {"bucket": [5]},
    },
    "entries": {"patterns": {"fn#1": "mkldnn_fusion.py", "fn#2": "mkldnn_fusion.py", "mm": "pad_mm.py"}},
}


@pytest.fixture
def state(fuzz):
    reached = [location("_inductor/lowering.py", line) for line in (12, 40)] + [entry_location("patterns", "fn#2")]
    Path(".fuzz").mkdir()
    Path(".fuzz/census.json").write_text(json.dumps(CENSUS))
    Path(".fuzz/learned.json").write_text(json.dumps({"format": 1, "torch": "2.13.0", "coverage": reached}))


def test_it_names_what_is_missed_and_leaves_out_what_the_device_cannot_run(state, fuzz):
    found = json.loads(fuzz("coverage", "--json").stdout)
    lowerings, patterns = found["packages"]["lowerings"], found["registries"]["patterns"]
    assert (lowerings["reached"], lowerings["total"], lowerings["missed"]) == (2, 3, {"_inductor/lowering.py": ["<b>"]})
    assert sum(part["total"] for part in found["packages"].values()) == 3
    assert (patterns["share"], patterns["missed"]) == (0.5, {"mkldnn_fusion.py": ["fn#1"]})
    assert all(text in fuzz("coverage").stdout for text in ("67%", "50%", "mkldnn_fusion.py: fn#1"))


def test_the_report_shows_it(add, state, fuzz):
    add("a")
    assert fuzz("report").exit_code == 0
    page = Path("report.html").read_text()
    assert "2 of 3" in page and "<code>&lt;b&gt;</code>" in page


def test_a_folder_without_coverage_is_named(fuzz):
    result = fuzz("coverage", "--state", "nowhere")
    assert result.exit_code == 2 and "nowhere: holds no coverage" in result.stderr
