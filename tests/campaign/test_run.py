import hashlib
import json

import pytest

from fuzz.store.folder import Store


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_run_finds_each_fault_once_and_a_second_run_changes_nothing(command_line, narrow, tmp_path):
    config = tmp_path / "narrow.yaml"
    config.write_text(config.read_text().replace("explain: false\n", ""))
    first = command_line("run", *narrow, "--programs", 16, "--jobs", 1, "--fail-on-new", "--json", status=1)
    assert first.stderr.startswith("seed 1\n")
    (row,) = first.json["targets"].values()
    assert first.json["programs"] == row["checked"] == 16
    assert row["checked"] == row["agree"] + row["diverge"] + row["accepted"] + row["inconclusive"]
    assert row["operators"] >= 16
    assert sorted((f["kind"], f["statements"], f["new"]) for f in first.json["findings"] if ":" in f["target"]) == [
        ("dtype", 0, True),
        ("value", 0, True),
    ]
    assert all(finding.cause for finding in Store(tmp_path / "findings").load()[0] if ":" in finding.target)
    before = contents(tmp_path / "findings")

    second = command_line("run", *narrow, "--programs", 16, "--jobs", 2, "--fail-on-new", "--json")
    assert second.json["programs_digest"] == first.json["programs_digest"]
    assert [f["new"] for f in second.json["findings"]] == [False] * len(first.json["findings"])
    assert contents(tmp_path / "findings") == before
    assert {row["result"] for row in command_line("replay", "--json").json} == {"reproduces"}

    command_line("generate", *narrow, "--programs", 16, "-o", "cases")
    hashes = [int(hashlib.sha256(path.read_bytes()).hexdigest()[:16], 16) for path in (tmp_path / "cases").iterdir()]
    assert f"{sum(hashes) % 2**64:016x}" == first.json["programs_digest"]


def test_a_crash_is_stored_and_the_run_goes_on(command_line, tmp_path):
    (tmp_path / "c.yaml").write_text("operators: [abs, exp]\ndtypes: [float32]\nstatements: [1, 1]\nexplain: false\n")
    target = "tests.backends:exp_and_crash"
    summary = command_line(
        "run", "--config", "c.yaml", "--target", target, "--programs", 8, "--jobs", 1, "--seed", 1, "--json"
    ).json
    assert summary["programs"] == 8
    assert {finding["kind"] for finding in summary["findings"]} >= {"crash", "value"}
    assert not any(finding.cause for finding in Store(tmp_path / "findings").load()[0])


def test_the_guided_engine_reaches_new_lines_under_its_older_name_too(command_line, narrow, tmp_path):
    options = ["--programs", 8, "--jobs", 1, "--engine", "atheris", "--no-reduce", "--json"]
    summary = command_line("run", *narrow, *options).json
    assert (summary["programs"], summary["internal_errors"]) == (8, 0)
    assert summary["coverage"] > 0
    assert Store(tmp_path / "findings").load()[0]
    grown = len(list((tmp_path / ".fuzz" / "corpus").iterdir()))
    command_line("prune", "--keep", 1, "--target", "dynamo")
    assert grown >= len(list((tmp_path / ".fuzz" / "corpus").iterdir())) == 1


def test_a_run_that_would_check_nothing_is_refused(command_line):
    done = command_line("run", "--programs", 1, "--jobs", 1, status=2, env={"TORCHDYNAMO_DISABLE": "1"})
    assert "self-test failed" in done.stderr


def test_a_missing_target_is_skipped_by_default_and_an_error_by_name(command_line, case, tmp_path):
    (tmp_path / "case.py").write_text(case("return x + 1"))
    no_compiler = {"CXX": "no-such-compiler"}
    done = command_line("check", "case.py", "--json", env=no_compiler)
    assert done.stderr.count("Skipping inductor: no C++ compiler") == 1
    assert {"dynamo": "agree", "aot_eager": "agree"}.items() <= {r["target"]: r["verdict"] for r in done.json}.items()
    assert (
        "cannot run here" in command_line("check", "case.py", "--target", "inductor", status=2, env=no_compiler).stderr
    )


def test_check_and_reduce_a_file_as_windows_saves_it(command_line, case, tmp_path):
    path = tmp_path / "mój przypadek.py"
    path.write_bytes(case("a = x * 2; return a.exp()").replace("    ", "\t").replace("\n", "\r\n").encode("utf-8-sig"))
    target = "benchmarks.faulty:with_imprecise_exp"
    shown = command_line("check", path.name, "--target", target, status=1).stdout
    assert "value at out (the backend's bug)" in shown
    assert "[7.389056, " in shown and "[7.396446, " in shown
    command_line("reduce", path.name, "--target", target, "-o", "small.py")
    assert (tmp_path / "small.py").read_text() == case("return x.exp()", "x = torch.tensor([1.0, 2.0])")
    (tmp_path / "quick.yaml").write_text(f"explain: false\ntargets: ['{target}']\n")
    assert command_line("add", path.name, "--config", "quick.yaml", "--id", "../mine").stdout.startswith("mine: ")
    assert Store(tmp_path / "findings").get("mine").origin == "report"
    assert "known finding mine" in command_line("add", "small.py", "--config", "quick.yaml").stdout


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ("dtypes: [float32]\nfamilys: [view]\n", "Did you mean 'families'"),
        ("sizes: [2]\nfamilies: [veiw]\n", "c.yaml:2: unknown family 'veiw'. Did you mean 'view'"),
        ("sizes: [2]\noperators: [cumsun]\n", "c.yaml:2: Unknown operator: 'cumsun'. Did you mean 'cumsum'"),
        ("targets: [inducter]\n", "Did you mean 'inductor'"),
        ("format: 2\n", "format 2"),
    ],
)
def test_a_bad_config_gets_one_clear_message(command_line, tmp_path, config, message):
    (tmp_path / "c.yaml").write_text(config)
    assert message in command_line("run", "--config", "c.yaml", "--programs", 1, "--jobs", 1, status=2).stderr


def test_resume_needs_a_run_of_a_known_format(command_line, tmp_path):
    assert "no run to resume" in command_line("run", "--resume", status=2).stderr
    (tmp_path / ".fuzz" / "run.json").write_text(json.dumps({"format": 2}))
    assert "has format 2" in command_line("run", "--resume", status=2).stderr
    (tmp_path / ".fuzz" / "run.json").write_text("{}")
    assert "no format number" in command_line("run", "--resume", status=2).stderr
    assert "--seed cannot go with it" in command_line("run", "--resume", "--seed", 1, status=2).stderr


def test_the_parent_never_imports_torch(command_line, narrow):
    done = command_line(
        "run", *narrow, "--programs", 1, "--jobs", 1, "--no-reduce", env={"PYTHONPROFILEIMPORTTIME": "1"}
    )
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "fuzz.campaign.loop" in imported
    assert "torch" not in imported
