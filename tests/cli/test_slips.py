"""A slip gets a clear answer, and loses nothing."""

from dataclasses import replace

import pytest

from fuzz.campaign.options import read_config
from fuzz.store.folder import Store
from harness import documents
from harness.verdict import Verdict


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"dynamic": "false"}, "'dynamic' takes True, False or None, not 'false'"),
        ({"fullgraph": "no"}, "'fullgraph' takes True"),
        ({"jit.fuse": [1]}, "'jit.fuse' takes True"),
        ({"inductor.pattern_matcher": "false"}, "'inductor.pattern_matcher' takes True or False, not 'false'"),
        ({"inductor.cpp.simdlen": "256"}, "'inductor.cpp.simdlen' takes a number"),
    ],
)
def test_a_setting_of_the_wrong_type_is_invalid(checker, case, settings, message):
    result = checker.check(case("return x + 1", rest=f"SETTINGS = {settings}"), "dynamo")
    assert result.verdict is Verdict.INVALID and message in result.reason


def test_settings_of_the_right_type_pass_without_a_word(checker, case):
    settings = {"dynamic": None, "fullgraph": 1, "inductor.cpp.simdlen": 256, "inductor.cpu_backend": "cpp"}
    result = checker.check(case("return x + 1", rest=f"SETTINGS = {settings}"), "dynamo")
    assert (result.verdict, result.notices) == (Verdict.AGREE, ())


def test_misspelt_flags_and_targets_are_named_with_the_nearest(command_line, case, tmp_path):
    (tmp_path / "case.py").write_text(case("return x + 1", rest='SETTINGS = {"inductor.patern_matcher": False}'))
    (tmp_path / "c.yaml").write_text("rules: [r.yaml]")
    targets = "[inducter, cudagraphs, tests.backends:segfault, tests.backends:segfaults]"
    (tmp_path / "r.yaml").write_text(f"rules:\n- name: mine\n  reason: Why.\n  message: x\n  targets: {targets}")
    said = command_line("check", "case.py", "--target", "dynamo", "--config", "c.yaml").stderr
    assert [line.partition("Did you mean ")[2].partition("?")[0] for line in said.splitlines()] == [
        "'inductor'",
        "'segfaults'",
        "'inductor.pattern_matcher'",
    ]


def test_torchscript_that_is_switched_off_is_a_missing_target(command_line, case, tmp_path):
    (tmp_path / "case.py").write_text(case("return x + 1"))
    off = {"PYTORCH_JIT": "0", "CXX": "no-such-compiler"}
    done = command_line("check", "case.py", "--json", env=off)
    assert {row["target"]: row["verdict"] for row in done.json} == dict.fromkeys(
        ("dynamo", "aot_eager", "export"), "agree"
    )
    assert all(f"Skipping {target}" in done.stderr for target in ("script", "trace", "aoti"))


@pytest.mark.parametrize(
    ("nesting", "verdict", "reason"),
    [
        ("for _ in range(40): out = [out]; return out", Verdict.DIVERGE, ""),
        ("out = [out]; torch._dynamo.graph_break(); out.append(out); return out", Verdict.DIVERGE, ""),
        ("return nest(out, 900, lambda a: [a])", Verdict.DIVERGE, ""),
        ("return nest(out, 40, lambda a: {0: a, 1: a})", Verdict.DIVERGE, ""),
        ("return nest(out, 1, lambda a: (a, [0] * 300_000))", Verdict.DIVERGE, ""),
        ("for _ in range(3000): out = [out]; return out", Verdict.INCONCLUSIVE, "1,000 levels of nesting"),
        ("return nest(out, 3000, lambda a: [a])", Verdict.INCONCLUSIVE, "1,000 levels of nesting"),
        ("return nest(out, 40, lambda a: (a, a))", Verdict.INCONCLUSIVE, "200,000 parts"),
    ],
)
def test_a_nested_output_is_compared_or_refused(checker, case, nesting, verdict, reason):
    rest = "@torch.compiler.disable\ndef nest(a, n, wrap):\n    for _ in range(n): a = wrap(a)\n    return a\n"
    result = checker.check(case(f"out = x.exp(); {nesting}", rest=rest), "benchmarks.faulty:with_imprecise_exp")
    assert result.verdict is verdict and reason in result.reason
    assert all(difference.kind == "value" for difference in result.differences)


def test_no_reduce_keeps_a_finding_for_each_symptom(command_line, tmp_path):
    (tmp_path / "c.yaml").write_text(
        "operators: [exp, cos, mean]\ndtypes: [float32]\nstatements: [1]\nshipped_findings: false\n"
    )
    options = ["--config=c.yaml", "--target=benchmarks.faulty:five_at_once", "--programs=16", "--seed=1", "--jobs=1"]
    told = command_line("run", *options, "--no-reduce", "--json").json["findings"]
    stored = Store(tmp_path / "findings").load()[0]
    assert {finding.kind for finding in stored} >= {"value", "exception", "dtype"}
    assert {(f.id, f.kind, f.aliases) for f in stored} == {(row["id"], row["kind"], ()) for row in told}


@pytest.mark.parametrize(
    "call",
    [
        "run --findings {}",
        "add case.py --findings {}",
        "replay a --junit {}/a.xml",
        "replay --shipped --record --findings {}",
    ],
)
def test_a_folder_that_cannot_be_written_is_refused_before_any_work(add, fuzz, tmp_path, call):
    add("a")
    (tmp_path / "case.py").touch()
    done = fuzz(*call.format("case.py/below-a-file").split())
    assert done.exit_code == 2 and "This folder cannot be written" in done.stderr
    assert "torch" not in done.stdout


SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "notepad": lambda text: text.replace("\n", "\r\n").rstrip().encode("utf-8-sig"),
    "powershell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "tabs": lambda text: text.replace("  ", "\t").encode(),
    "trailing": lambda text: (text.replace("\n", "  \n") + " \n\n").encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_files_as_editors_save_them_give_the_same_verdict(checker, case, tmp_path, way):
    for name, text in {
        "c.yaml": "# réglages\nrules:\n  - règles.yaml\n",
        "règles.yaml": "rules:\n  - name: à-faire\n    reason: Why.\n    message: no\u00a0kernel for\n",
        "case.py": "# résumé\n" + case("return x.cos()"),
    }.items():
        (tmp_path / name).write_bytes(SAVED[way](text))
    ruled = replace(checker, rules=read_config(tmp_path / "c.yaml").active_rules(False))
    result = ruled.check(documents.read_text(tmp_path / "case.py"), "benchmarks.faulty:with_cos_raises")
    assert (result.verdict, result.differences[0].rule) == (Verdict.ACCEPTED, "à-faire")
