"""What `fuzz check` captures of an ordinary script, and what it says of it."""

import pytest

from harness.case import is_script
from harness.verdict import Kind, Stage, Verdict


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("torch.compile(f)(x)", True),
        ("print(1)", True),
        ("def program(x): ...\ntorch.compile(program)(1)", True),
        ("@torch.compile\ndef program(x): ...\ndef make_inputs(): ...", False),
        ("from cases import program, inputs as make_inputs", False),
        ("from cases import *", False),
        ("def program(x): ...\ndef make_input(): ...", False),
    ],
)
def test_a_script_is_told_from_a_case(text, expected):
    assert is_script(text) is expected


def test_rounding_does_not_grow_over_the_steps_of_an_optimizer(opened, training):
    """The bias before the norm has a gradient of mere noise, which Adam turns into whole steps."""
    subject = opened(training, calls=4)
    result = subject.check("tests.scripts.backends:rounding")
    assert result.verdict is Verdict.AGREE and result.operators
    assert (len(subject.captured.calls), subject.captured.backwards, subject.captured.was_stopped) == (4, 4, True)


@pytest.mark.parametrize(
    ("text", "target", "kind", "stage"),
    [
        (
            """
            @torch.compile(backend="aot_eager")
            def split(x): return x.unbind()
            for piece in split(torch.ones(2, requires_grad=True)): piece.backward()
            """,
            "",
            Kind.EXCEPTION,
            Stage.BACKWARD,
        ),
        (
            """
            before, after = torch.nn.Linear(3, 3), torch.nn.GELU()
            torch.compile(after)(before(torch.ones(3))).sum().backward()
            """,
            "tests.scripts.backends:gelu_backward",
            Kind.GRAD,
            Stage.BACKWARD,
        ),
        (
            """
            from torch import compile
            x = torch.randn(64, 64) * 1.1
            compile(lambda x: (x * x).masked_fill(x > -0.5, -3e38) * 0.3)(x=x)
            """,
            "tests.scripts.backends:beside_a_mask",
            Kind.VALUE,
            Stage.CALL,
        ),
        (
            """
            def twice(graph, inputs):
                def run(*args):
                    Counter.calls.append(1)
                    return graph(*args)
                return run
            class Counter(torch.nn.Module):
                calls = []
                def forward(self, x): return x + 1
            torch.compile(Counter(), backend=twice)(torch.ones(1))
            """,
            "",
            Kind.STRUCTURE,
            Stage.CALL,
        ),
    ],
    ids=["the script's own backward", "a layer outside the compiled part", "keywords", "a class's state"],
)
def test_a_difference_is_seen(opened, text, target, kind, stage):
    result = opened(text).check(target)
    assert result.verdict is Verdict.DIVERGE
    assert (result.differences[0].kind, result.differences[0].place.stage) == (kind, stage)


RUN = 'run = torch.compile(lambda x: x + 1, backend="eager")\n'


@pytest.mark.parametrize(
    ("text", "verdict", "words"),
    [
        ("x = 1", Verdict.INVALID, "never calls torch.compile"),
        (RUN, Verdict.INVALID, "no call of that was seen"),
        ("import missing\n" + RUN, Verdict.INVALID, "script.py:2: it raised ModuleNotFoundError"),
        (
            "import argparse\np = argparse.ArgumentParser()\np.add_argument('x')\np.parse_args()",
            Verdict.INVALID,
            "--args",
        ),
        (RUN + "run(torch.ones(1))\n1 / 0", Verdict.INCONCLUSIVE, "raises in eager too: ZeroDivisionError"),
        (RUN + "torch.vmap(run)(torch.ones(2))", Verdict.INCONCLUSIVE, "under a torch.func transform"),
        ("torch.compile(lambda: 1, backend='eager')()", Verdict.INCONCLUSIVE, "nothing was compiled"),
        (
            "torch.compile(lambda: print(), backend='eager', fullgraph=True)()",
            Verdict.INCONCLUSIVE,
            "fullgraph forbids",
        ),
    ],
)
def test_what_cannot_be_judged_is_said(opened, text, verdict, words):
    result = opened(text).check("")
    assert result.verdict is verdict and words in result.reason


def test_a_failing_assertion_of_the_scripts_own_never_agrees(opened):
    text = """
        import sys
        layer, x = torch.nn.Linear(int(sys.argv[1]), 64), torch.randn(8, 64)
        assert torch.equal(torch.compile(layer)(x), layer(x))
    """
    result = opened(text, arguments="'64'").check("tests.scripts.backends:rounding")
    assert result.verdict is Verdict.INCONCLUSIVE and "own check fails" in result.reason
