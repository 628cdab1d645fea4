"""A draft's first script and the regression test, on backends whose faults are known."""

import contextlib
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from benchmarks.drafts import quiet, shows
from fuzz.filing import demo, regression
from fuzz.replay.repro import Script
from fuzz.replay.runner import ForkServer
from fuzz.store import shipped
from fuzz.store.finding import Replayed
from fuzz.store.folder import Store

WRONG = "tests.backends:exp_and_mean"
CASE = """import torch
{top}
def program(x):
    {body}
def make_inputs():
    {name} = {made}
    return ({name},)
"""


@pytest.fixture(scope="module")
def run():
    def run(script):
        (path := server.scratch / "script.py").write_text(quiet(script))
        return server.run(path).output

    with contextlib.closing(ForkServer(sys.executable)) as server, pytest.MonkeyPatch.context() as patch:
        patch.delenv("CI", raising=False)  # under it, torch's `run_tests` wants xmlrunner for a report
        yield run


@pytest.fixture
def found(checker, make_finding):
    def found(body, top="", name="x", made="torch.tensor([1.0, 2.0])", **options):
        source = CASE.format(top=top, body=body, name=name, made=made)
        difference = checker.check(source, WRONG).unaccepted[0]
        finding = make_finding(
            "a", target=WRONG, kind=difference.kind, eager=difference.eager, compiled=difference.target
        )
        return finding, next(Script(source, WRONG, difference, "title", **options).variants())

    return found


@pytest.mark.parametrize(
    "parts",
    [
        {"body": "return x.exp() * 1e-2 + 0.5", "made": "torch.tensor([0.5, 0.5])"},  # alike to four decimals
        {"body": "return x.exp()", "made": "torch.where(torch.arange(2000) == 999, 1.0, -99.0)"},  # amid the elided
        {"top": "seen = []", "body": "seen.append(x.exp()); return x + len(seen)"},
        {"top": "def f(t):\n    return t.exp()", "body": "return f(x)", "name": "f"},
        {"body": "return x.exp()", "earlier": CASE.format(top="", body="return -x", name="x", made="torch.ones(1)")},
    ],
    ids=["slight", "large", "state", "clash of names", "earlier program"],
)
def test_the_sides_differ_with_the_fault_and_only_with_it(found, run, parts):
    finding, repro = found(**parts)
    script = demo.script(finding, repro)
    assert shows(finding, run(script)), script
    cured = run(script.replace("backend=backend", 'backend="eager"'))
    assert "status 0" in cured and not shows(finding, cured)


def test_variables_are_set_before_torch_is_imported(found):
    finding, repro = found("return x.exp()", environment={"TORCHINDUCTOR_FREEZING": "1"})
    for text in (demo.script(finding, repro), regression.test_file(finding, repro)):
        assert text.index("import os") < text.index("TORCHINDUCTOR_FREEZING") < text.index("import torch")


def test_a_finding_of_the_last_release_gives_a_script_and_a_test(fuzz, run):
    folder, id = Path(__file__).parents[1] / "data/release-235e375/findings", "exp_and_mean-exp-value"
    script = demo.script(finding := Store(folder).get(id), Store(folder).repro(id))
    assert shows(finding, run(script)) and script.count("\n") <= 12
    assert fuzz("issue", id, "--findings", str(folder), "--test", "-o", "test_it.py").exit_code == 0
    test = Path("test_it.py").read_text()
    assert "Tensor-likes are not close" in run(test)
    assert "\nOK\n" in run(test.replace("backend=backend", 'backend="eager"'))


@pytest.mark.parametrize(
    ("words", "call"), [("differs", "(program)"), ("differs otherwise: dtype", '(program, backend="aot_eager")')]
)
def test_the_default_backend_is_taken_only_where_it_shows_the_same(words, call):
    store, id = Store(shipped.FINDINGS), "aot_eager-detach-value"
    finding = replace(store.get(id), ladder={"inductor": words, "inductor, dynamic": "differs"})
    assert f"torch.compile{call}" in demo.script(finding, store.repro(id))


@pytest.mark.parametrize("backend", ["raises_as_dynamo_s_bare_assert", "raises_in_two_lines"])
def test_a_script_knows_its_error_however_that_is_laid_out(lane, checker, case, backend):
    source, target = case("return x + 1"), f"tests.backends:{backend}"
    (difference,) = checker.check(source, target).unaccepted
    assert "user code" not in difference.target
    assert lane.confirmer.run(Script(source, target, difference, "title").text()) is Replayed.REPRODUCES
