"""From a script to the place at which the sides part, and to a case."""

import dataclasses
import itertools
from pathlib import Path

import pytest

from fuzz.campaign.tasks import Prepared, prepare_targets
from fuzz.cases.checker import Checker
from fuzz.cli import subjects
from fuzz.reduction import transcript, windows
from harness import case
from harness.scripts.plan import Line, Statement
from harness.verdict import Kind, Verdict
from tests.scripts.conftest import MODEL


@pytest.mark.parametrize("from_the_end", [False, True])
def test_the_first_short_run_that_fails_is_found(from_the_end):
    statements = [Statement(str(k), (), (), (), f"blocks.{k // 10}.part{k // 3}", "", Line()) for k in range(120)]
    for first, span in itertools.product(range(0, 55, 3), (0, 1, 4)):
        start = first + 60 * from_the_end
        needs = [{str(at), str(at + span)} for at in ([start] if span else [first, first + 60])]
        tried = []

        def fails(window, needs=needs, tried=tried):
            tried.append(window)
            return any(each <= {statement.text for statement in window} for each in needs)

        assert windows.first_wrong(statements, fails, from_the_end) == statements[start : start + span + 1]
        assert len(tried) < 25
    assert not windows.first_wrong(statements, lambda window: False, from_the_end)


@pytest.mark.parametrize(
    ("backend", "module", "kind"),
    [("gelu_backward", "blocks.2.activation", Kind.GRAD), ("crashing_gelu", "blocks.1.activation", Kind.CRASH)],
)
def test_a_fault_is_followed_through_imports_and_graph_breaks(opened, training, checker, backend, module, kind):
    subject = opened(training, calls=1)
    origin = subject.search(subject.check(f"tests.scripts.backends:{backend}"), checker).origin()
    (spot,) = origin.spots
    assert (spot.module, spot.kind, spot.line.text) == (module, "GELU", "return self.activation(x)")
    assert origin.is_anonymous and origin.result.unaccepted[0].kind is kind
    assert case.count_statements(origin.case) == 1 and "F.gelu" in origin.case
    assert not any(word in origin.case for word in ("secret", "network", "load", "Block"))


class Lenient(Checker):
    """As with a rule that asks for a fact which is established for a case, and not for a script."""

    def check(self, source, target):
        result = super().check(source, target)
        ruled = tuple(dataclasses.replace(d, rule="rough-tanh" * ("tanh" in source)) for d in result.differences)
        return dataclasses.replace(result, differences=ruled)


@pytest.mark.parametrize(
    ("layers", "is_partial"), [("nn.Tanh(), nn.GELU()", False), ("*(nn.Tanh() for _ in range(5))", True)]
)
def test_an_accepted_place_hides_no_later_one(opened, checker, layers, is_partial):
    subject = opened(f"""
        from torch import nn
        torch.compile(nn.Sequential({layers}))(torch.randn(2, 3))
    """)
    lenient = Lenient(checker.worker, checker.rules, timeout=checker.timeout)
    origin = subject.search(subject.check("tests.scripts.backends:tanh_and_gelu"), lenient).origin()
    assert (origin.is_partial, "F.gelu" in origin.case) == (is_partial, not is_partial)
    assert bool(origin.result.unaccepted) is not is_partial


@pytest.mark.parametrize("width", [8, 1100], ids=["of many modules", "of many parameters"])
def test_a_case_that_holds_a_model_is_cut_through_its_graph(opened, lane, width):
    subject = opened(f"""
        from torch import nn
        program = nn.Sequential(nn.Linear({width}, {width}), nn.Tanh(), nn.Linear({width}, 8), nn.GELU())
        def make_inputs():
            return (torch.randn(2, {width}),)
    """)
    assert subject.is_large == (width > 8)
    prepared = prepare_targets(lane, ("tests.scripts.backends:gelu_backward",))
    source, result = subjects.first_divergence(lane, subject.path, prepared)
    assert result.unaccepted[0].kind is Kind.GRAD and "F.gelu" in source and "inear" not in source


def test_a_bug_of_the_caller_is_cut_from_the_scripts_text(opened, lane, checker):
    subject = opened("""
        def main():
            x = torch.tensor([1.0, 2.0], requires_grad=True)
            run = torch.compile(lambda x: x.unbind(), backend="aot_eager")
            try:
                for piece in run(x):
                    piece.backward()
            except RuntimeError as error:
                print(error)
        main()
    """)
    source, result = subjects.first_divergence(lane, subject.path, Prepared("", (), {}))
    assert result.unaccepted[0].kind is Kind.EXCEPTION and "def drive" in source
    assert checker.check(source, "dynamo").verdict is Verdict.AGREE


def test_the_files_that_a_script_imports_are_written_into_its_case(tmp_path):
    (tmp_path / "network.py").write_text(MODEL + "if __name__ == '__main__':\n    raise SystemExit\n")
    script = (
        "import torch\nfrom network import Net as Model\nfast = torch.compile(Model())\nprint(fast(torch.ones(2, 24)))"
    )
    source = transcript.with_imports(transcript.as_case(script, 3, {"dynamic": True}), tmp_path)
    exec(source, made := {"__name__": "__main__"})
    assert made["drive"](made["program"], made["make_inputs"]())[0].shape == (2, 24)
    assert made["SETTINGS"] == {"dynamic": True} and "network" not in source


def test_check_names_the_place_the_finding_and_what_will_fail(command_line, tmp_path):
    (tmp_path / "report.py").write_bytes(
        "import torch\n"
        "class Turn(torch.nn.Module):\n"
        "    def forward(self, x):\n"
        "        a = x.exp().transpose(0, 1)\n"
        "        return a.detach(), a\n"
        "model = torch.nn.Sequential(torch.nn.Linear(3, 3), Turn())\n"
        "x = torch.randn(3, 3)\n"
        "torch.testing.assert_close(torch.compile(model)(x), model(x))\n".replace("\n", "\r\n").encode("utf-8-sig")
    )
    (tmp_path / "penalty.py").write_text(
        "import torch\n"
        "x = torch.ones(2, requires_grad=True)\n"
        "(slope,) = torch.autograd.grad(torch.compile(torch.nn.Tanh())(x).sum(), x, create_graph=True)\n"
        "slope.square().sum().backward()\n"
    )
    (tmp_path / "wide.py").write_text((tmp_path / "penalty.py").read_text(), encoding="utf-16")
    shown = command_line("check", "report.py", "penalty.py", "wide.py", "--target", "aot_eager", status=1).stdout
    assert "Captured 1 call of Sequential (compiled at report.py:8)" in shown
    assert shown.index("first part in 1 (Turn), at report.py:5") < shown.index("value at out[0]")
    assert "This is the known finding aot_eager-detach-value" in shown and "view_replay_for_aliased_outputs" in shown
    assert "wide.py: invalid: it is saved as UTF-16" in shown
    assert "This will fail: when compiled, the backward at penalty.py:4" in shown and "What to do: Call the" in shown


def test_reduce_does_not_overwrite_the_script(fuzz):
    Path("train.py").write_text(text := "import torch\ntorch.compile(abs)(torch.ones(1))\n")
    done = fuzz("reduce", "train.py", "-o", "train.py")
    assert done.exit_code == 2 and "in place of your script" in done.output and Path("train.py").read_text() == text
