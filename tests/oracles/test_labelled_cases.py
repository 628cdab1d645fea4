"""Cases written from public reports. The allowed verdicts are model-labelled, and hold for torch 2.13.0."""

import csv
from pathlib import Path

import pytest

CASES = Path(__file__).parents[1] / "data" / "cases"
with (CASES / "expected.tsv").open() as table:
    ROWS = list(csv.DictReader(table, delimiter="\t"))

pytestmark = pytest.mark.xdist_group("inductor")


@pytest.fixture(scope="module")
def results(lane):
    if not lane.torch.startswith("2.13.0"):
        pytest.skip("the labels are for torch 2.13.0")
    found = {}
    for target in {row["target"] for row in ROWS}:
        if not lane.checker.call("harness.targets.registry:why_missing", target, "cpu"):
            names = [row["case"] for row in ROWS if row["target"] == target]
            found |= zip(names, lane.checker.check_all([(CASES / n).read_text() for n in names], target), strict=True)
    return found


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["case"])
def test_verdict(row, results):
    if row["case"] not in results:
        pytest.skip(f"{row['target']} cannot run here")
    assert results[row["case"]].verdict in row["verdicts_on_2.13.0"].split("|"), results[row["case"]]


def test_scripted_complex_exp_has_a_wrong_gradient_by_finite_differences(results):
    notes = [difference.note for difference in results["jit-complex-loses-graph.py"].unaccepted]
    assert any("the target is wrong" in note for note in notes)
