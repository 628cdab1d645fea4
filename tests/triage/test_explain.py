import dataclasses

import pytest

from benchmarks.planted import faults, scratch
from fuzz.cli.explain import _with_cause
from fuzz.store.cause import Cause, Certainty, Cure, Suspect, Workaround
from fuzz.triage.explain import workarounds
from fuzz.triage.explain.lab import Lab
from harness.blame import source
from harness.verdict import Verdict


def lab_for(checker, text, target):
    return Lab(checker, text, target, checker.check(text, target).unaccepted[0], budget=60)


def test_a_fault_planted_in_torch_is_named_and_worked_round(tmp_path, command_line):
    (fault,) = (each for each in faults.load(["layers-a"]) if each.name == "fmin_tests_wrong_operand")
    torch = scratch.installed_torch()
    patched, _ = faults.patch(torch, [fault], for_good=True)
    if not patched:
        pytest.skip("this torch has other source there")
    (tmp_path / "case.py").write_text(fault.case)
    with scratch.planted([]) as copy:
        scratch.rewrite(copy.folder / "torch" / fault.file, patched[fault.file])
        answer = command_line("explain", "case.py", "--target", fault.target, "--seconds", 8, "--json").json
    first = answer["suspects"][0]
    assert (first["file"], first["function"], first["certainty"]) == (f"torch/{fault.file}", "fmin", "shown")
    assert source.holding(first["file"], first["line"]).function.name == "fmin"
    assert answer["cure"] and answer["workaround"]["description"]
    assert "after decomposition" in answer["stage"] and "aten.where" in answer["listing"]


def test_a_forced_condition_holds_for_one_experiment(checker, case):
    lab = lab_for(checker, case("return x.exp()"), "benchmarks.faulty:with_imprecise_exp")
    knock_out = "branch: benchmarks/faulty.py:imprecise_exp: False for name == 'exp'"
    assert lab.is_cured(lab.run(lab.experiment(knock_out)))
    assert lab.fails(lab.run(lab.experiment()))
    assert lab.fails(lab.run(lab.experiment(knock_out.replace("'exp'", "'gone'"))))


def test_leaving_the_program_to_eager_is_no_cure(checker, case):
    lab = lab_for(checker, case("return x.exp()"), "benchmarks.faulty:with_imprecise_exp")
    assert not lab.is_cured(
        lab.run(
            lab.experiment(source=case("return x.exp()").replace("def program", "@torch.compiler.disable\ndef program"))
        )
    )


def test_the_statement_that_is_moved_out_is_the_faulty_one(checker, case):
    target = "benchmarks.faulty:with_imprecise_exp"
    lab = lab_for(checker, case("a = x.sin(); return a.exp() + a"), target)
    workaround = next(workarounds.by_rewrite(lab))
    assert ".exp()" in workaround.description and "sin" not in workaround.description
    result = checker.check(workaround.case, target)
    assert (result.verdict, result.operators) == (Verdict.AGREE, 2)


def test_a_workaround_keeps_the_callers_names_and_the_rest_compiled(checker, case):
    target, drive = "benchmarks.faulty:with_imprecise_exp", "def drive(run, inputs):\n    global scale\n    scale = 3\n"
    text = case("return (x * scale).exp()", rest=f"scale = 2\n{drive}    return run(*inputs)\n")
    workaround = next(workarounds.by_rewrite(lab_for(checker, text, target)))
    assert workaround.description.startswith("Move `t2 = t1.exp()`")
    assert drive in workaround.case and "t1 = x * scale" in workaround.case
    assert not list(workarounds.by_rewrite(lab_for(checker, case("return x.exp().exp()"), target)))


def test_a_trace_tells_which_way_a_condition_went(checker, case):
    lab = lab_for(checker, case("return x.sum()", "x = torch.ones(2, 2)"), "tests.backends:two_flaws_in_one_operator")
    ((function, arcs),) = ((f, a) for f, a in lab.traced.trace.items() if f.name == "_two_flaws_in_sum")
    first, second = source.holding(function.file, function.line).conditions()
    assert (list(source.ways(first, arcs)), source.ways(second, arcs)) == ([True], {})


def test_a_cause_is_stored_whole(store, add):
    suspect = Suspect("torch/a.py", "A.f", 3, "It is cured if `a: b` is taken as True.", Certainty.SHOWN)
    settings = {"functorch.cse": False, "inductor.disabled_passes": "remove_noop_ops"}
    cause = Cause(
        "2.10", (suspect,), Workaround("Set it.", settings), Cure("lowering: aten.any", ("torch/a.py:f",)), "a", "b\nc"
    )
    assert store.update(add("a").id, lambda finding: dataclasses.replace(finding, cause=cause)).cause == cause


def test_slips_are_refused_before_any_experiment(fuzz, tmp_path):
    (tmp_path / "case.py").touch()
    assert "no such file" in fuzz("explain", "gone.py").stderr
    assert "fuzz add" in fuzz("explain", str(tmp_path / "case.py"), "--record").stderr
    assert "no finding 'nothing'" in fuzz("explain", "nothing").stderr


def test_explaining_again_keeps_what_was_read_in_the_same_release(add):
    read = Suspect("torch/a.py", "f", 3, "It forgets the dtype.", Certainty.READ)
    guesses = tuple(Suspect("torch/a.py", name, 1, "A guess.") for name in "defgh")
    finding = dataclasses.replace(add("a"), cause=Cause("2.10", (read, Suspect("torch/b.py", "old", 1, "A guess."))))
    assert _with_cause(Cause("2.10", guesses), finding).cause.suspects == (read, *guesses[:2], *guesses[3:])
    assert _with_cause(Cause("2.11", guesses), finding).cause.suspects == guesses
