"""The check of a patch: an aimed run with a baseline."""

import shlex
import subprocess
import sys

from fuzz.campaign.aiming import aim, points
from fuzz.campaign.lane import Lane, LaneOptions
from fuzz.campaign.state import State
from fuzz.store.finding import Signature
from harness.worker import watch

BACKEND = """\
import torch


def backend(graph, inputs):
    for node in graph.graph.nodes:
        if node.target == "exp":
            node.target = "expm1"
        if node.target == "sin":
            node.target = "sin"
        if node.target == "tan":
            node.target = "tan"
    graph.recompile()
    return graph.forward
"""
CONFIG = "operators: [exp, sin]\ndtypes: [float32]\nstatements: [1, 1]\n"


def test_a_patch_s_bug_is_a_regression_though_a_stored_finding_looks_like_it(command_line, tmp_path, add):
    (tmp_path / "base").mkdir()
    (tmp_path / "base" / "mine.py").write_text(BACKEND)
    patched = BACKEND.replace(' = "sin"', ' = "cos"').replace(' = "tan"', ' = "tanh"').replace('"expm1"', "'expm1'")
    (tmp_path / "mine.py").write_text(patched)
    (tmp_path / "pr.diff").write_bytes(
        subprocess.run(["diff", "-u", "base/mine.py", "mine.py"], capture_output=True).stdout
    )
    (tmp_path / "config.yaml").write_text(CONFIG + "shipped_findings: false\nexplain: false\n")
    python = tmp_path / "python"  # as an environment with the old backend installed, behind the current folder
    python.write_text(
        f'#!/bin/sh\nPYTHONPATH=$PYTHONPATH:{shlex.quote(f"{tmp_path}/base")} exec {sys.executable} "$@"\n'
    )
    python.chmod(0o755)
    lookalike = Signature("mine:backend", "value", ("aten:sin", "sin"))
    add("lookalike", target="mine:backend", signature=lookalike)
    options = "--aim pr.diff --target mine:backend --config config.yaml --programs 5 --seed 1 --jobs 1"
    done = command_line("run", *options.split(), "--baseline", python, "--fail-on-new", "--json", status=1)

    marks = {row["id"]: row["regression"] for row in done.json["findings"] if row["new"]}
    assert {("sin" in id, mark) for id, mark in marks.items()} == {(True, True), (False, False)}
    assert "(a regression)" in done.stderr and "(already on the baseline)" in done.stderr
    counts = {row["line"]: row["programs"] for row in done.json["aim"]["lines"] if row["file"] == "mine.py"}
    assert counts.keys() == {7, 9, 11} and counts[9] > 0
    assert "mine.py:11" in done.json["aim"]["unreached"] and "No program ran mine.py: 11" in done.stderr
    assert done.json["internal_errors"] == 0
    assert not any(row["regression"] for row in done.json["findings"] if not row["new"])
    state = State(tmp_path / ".fuzz")
    kept = state.resume().options
    state.close()
    assert (kept.aim.lines["mine.py"], kept.baseline.python) == ((7, 9, 11), str(python))


def test_each_check_tells_what_it_ran_of_probed_code_traced_code_and_operators(case, tmp_path, warm):
    aims = ["aten.softplus_backward", "torch/_dynamo/polyfills/itertools.py:accumulate"]
    aimed = points.points_of(resolved := aim.resolve(aims, []))
    softplus = case("return torch.nn.functional.softplus(x)", "x = torch.ones(2, requires_grad=True)")
    accumulate = "import itertools\n" + case("return list(itertools.accumulate([x, x * 2]))")
    warm(tmp_path / "scratch")
    with Lane(LaneOptions((), timeout=60, watch=points.watch_of(resolved, aimed)), tmp_path) as lane:
        checked = lane.checker.sweep_all(
            [(s, ()) for s in (softplus, accumulate, softplus)], "aot_eager_decomp_partition"
        )
        first, second, third = (
            {
                p.function.name.partition(".")[0] if p.function else "the operator"
                for p in aimed
                if watch.location(p.key) in ran
            }
            for ran in lane.worker.take_coverage()
        )
    assert [each.result.verdict for each in checked] == ["agree"] * 3
    assert first == third == {"the operator", "softplus_backward"} and second == {"accumulate"}
