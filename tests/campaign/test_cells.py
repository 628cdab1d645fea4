"""The table of cells: what is tried first, what a program's check says of each cell, and what is kept."""

import json
import random
from collections import Counter

import pytest

from fuzz.campaign.leads import follow
from fuzz.campaign.recipes import MAKE, Recipe
from fuzz.campaign.table import Table
from fuzz.generate import grid
from fuzz.generate.grid import Cell, Row
from fuzz.generate.profile import Profile

ROWS = [Row(f"op{number}", 1.0, ("float32", "bfloat16", "int64"), grid.MODES) for number in range(30)]
PASSED = "p" * len(grid.VALUES)


def cell(operator, dtype="float32", layout="contiguous", mode="forward"):
    return Cell(operator, dtype, layout, mode)


def written(checker, *cells):
    return checker.call(MAKE, Recipe("0", "cells", cells=cells), Profile(further=4))


def tried(checker, cells, backend):
    made = written(checker, *cells)
    followed = follow(checker, made, checker.sweep_all([(made.source, made.further)], backend)[0])
    marks = {cell.operator: dict(zip(grid.VALUES, text, strict=True)) for cell, text in followed.marks.items()}
    return marks, followed.diverging


def test_the_widest_gaps_are_filled_first():
    chosen = Table(ROWS, {}).choose(150, random.Random(0))
    assert len({cell.operator for cell in chosen[:30]}) >= 27
    assert sum(cell.mode in (grid.FORWARD, grid.BACKWARD) for cell in chosen[:60]) >= 54
    called = {cell[:2] for cell in chosen if cell.mode in (grid.FORWARD, grid.BACKWARD)}
    assert len(called) == 3 * len(ROWS) and len(set(chosen)) == 150


def test_a_later_run_goes_on_with_the_cells_that_are_left():
    first = Table(ROWS, {}).choose(40, random.Random(0))
    second = Table(ROWS, dict.fromkeys(first, PASSED)).choose(30, random.Random(0))
    assert len({cell[:2] for cell in second} - {cell[:2] for cell in first}) >= 24


def test_what_eager_does_not_take_is_soon_left_alone_and_fills_no_gap():
    table, coins, asked = Table(ROWS[:2], {}), random.Random(0), Counter()
    for _ in range(120):
        (chosen,) = table.choose(1, coins)
        asked[chosen.mode] += 1
        table.enter(chosen, "-" if chosen.mode == grid.OUT else PASSED)
    assert asked[grid.OUT] < asked[grid.IN_PLACE] / 2


def test_a_wrong_cell_stays_wrong_when_other_values_pass():
    table = Table(ROWS, {cell("op0"): "pw....."})
    table.enter(cell("op0"), "ppp....")
    table.enter(cell("op0"), "-")
    assert table.marks == {cell("op0"): "pwp...."}


@pytest.mark.parametrize(
    ("fault", "guilty", "values", "mark"),
    [
        ("relu_turns_nan_into_zero", cell("relu"), grid.NON_FINITE, "w"),
        ("exp_of_bfloat16_is_float32", cell("exp", "bfloat16"), grid.ORDINARY, "w"),
        ("round_takes_halves_away_from_zero", cell("round"), grid.CORNERS, "w"),
        ("wrong_tanh_gradient", cell("tanh", mode="backward"), grid.ORDINARY, "w"),
        ("cos_raises", cell("cos"), grid.ORDINARY, "r"),
    ],
)
def test_only_the_faulty_cell_of_a_program_is_marked_and_its_case_stands_alone(checker, fault, guilty, values, mark):
    others = [cell("sin", layout="strided"), cell("neg", "int32", mode="in place"), cell("sigmoid", mode="out=")]
    marks, ((source, result),) = tried(checker, [others[0], guilty, *others[1:]], f"benchmarks.faulty:with_{fault}")
    assert marks.pop(guilty.operator)[values] == mark
    assert {name: set(own.values()) - {"."} for name, own in marks.items()} == {c.operator: {"p"} for c in others}
    assert "sigmoid" not in source
    assert checker.check(source, result.target).unaccepted


def test_each_diverging_cell_names_its_operator_so_that_it_gets_a_turn_of_its_own(checker):
    made = written(checker, cell("exp"), cell("sin"), cell("mean"))
    followed = follow(checker, made, checker.sweep_all([(made.source, made.further)], "tests.backends:exp_and_mean")[0])
    assert [followed.operators[source] for source, _ in followed.diverging] == ["exp", "mean"]


def test_a_cell_that_eager_does_not_take_gives_way_to_its_forward_form_or_is_left_out(checker):
    made = written(checker, cell("exp", "int64", mode="in place"), cell("bitwise_not"))
    assert {part.cell for part in made.parts} == {cell("exp", "int64")}


def test_a_cell_calls_its_operator_in_several_ways_on_one_input(checker):
    made = written(checker, cell("sum"))
    assert len({part.source for part in made.parts}) == len(made.parts) >= 2
    assert all("inputs[0]" in part.subjects and "sum(" in part.source for part in made.parts)


def test_a_fused_cell_finds_a_fault_that_takes_two_operators(checker):
    backend = "benchmarks.faulty:with_relu_fused_ahead_of_neg"
    assert not tried(checker, [cell("relu")], backend)[1]
    marks, diverging = tried(checker, [cell("relu", mode=grid.FUSED)], backend)
    assert "w" in marks["relu"].values() and len(diverging) == 1


@pytest.mark.parametrize("write", ["fill_", "copy_", "setitem", "augmented"])
def test_a_write_with_no_other_form_has_a_cell(checker, write):
    marks, diverging = tried(checker, [cell(write, layout="strided", mode=grid.IN_PLACE)], "aot_eager")
    assert (marks[write][grid.ORDINARY], diverging) == ("p", [])


def test_a_write_s_backward_is_that_of_a_write_to_a_copy(checker):
    backend = "benchmarks.faulty:with_copy_cuts_history_of_source"
    assert not tried(checker, [cell("copy_", mode=grid.IN_PLACE)], backend)[1]
    marks, _ = tried(checker, [cell("copy_", mode=grid.BACKWARD)], backend)
    assert marks["copy_"][grid.ORDINARY] == "w"


def test_a_run_keeps_its_table_for_the_next_and_the_report_shows_it(command_line, tmp_path):
    (tmp_path / "config.yaml").write_text("families: [cells]\noperators: [cos, sin]\ndtypes: [float32]\n")
    target = "benchmarks.faulty:with_cos_raises"

    def run(seed):
        command_line(
            "run", "--programs=2", "--jobs=1", "--no-reduce", "--config=config.yaml", "--seed", seed, "--target", target
        )
        return json.loads((tmp_path / ".fuzz" / "cells.json").read_text())["targets"][target]

    first, second = run(1), run(2)
    assert set(first) < set(second)
    assert {marks[0] for key, marks in second.items() if key.startswith("sin,")} == {"p"}
    command_line("report")
    page = (tmp_path / "report.html").read_text()
    assert f"Conformance of {target}" in page and "refused: float32, " in page
    (tmp_path / ".fuzz" / "cells.json").write_text('{"format": 1, "targets": 3}')
    assert "cells.json: is damaged" in command_line("report").stderr
