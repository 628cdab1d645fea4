import contextlib
from dataclasses import replace

import pytest

from fuzz.triage import ladder
from fuzz.triage.confirmation import Confirmer
from harness.verdict import Difference, Failure, Kind, Place, Result, Severity, Stage, Verdict

OWN = Difference(Kind.VALUE, Place(1, Stage.CALL, "out[0]", "value"), "1", "2", Severity.WRONG_RESULT)
ERROR = replace(OWN, kind=Kind.EXCEPTION, failure=Failure("KeyError", "gone"))


@pytest.mark.parametrize(
    ("verdict", "differences", "words"),
    [
        (Verdict.AGREE, [], "agrees"),
        (Verdict.ACCEPTED, [replace(OWN, rule="random-stream")], "agrees"),
        (Verdict.ACCEPTED, [replace(ERROR, rule="donated-buffers")], "refuses: donated-buffers"),
        (Verdict.DIVERGE, [ERROR, OWN], "differs"),
        (Verdict.DIVERGE, [ERROR], "raises: KeyError"),
        (Verdict.DIVERGE, [replace(OWN, kind=Kind.DTYPE)], "differs otherwise: dtype"),
        (Verdict.DIVERGE, [replace(OWN, place=replace(OWN.place, subject="a"))], "differs otherwise: value in a"),
        (Verdict.INCONCLUSIVE, [], "inconclusive: nothing was compiled"),
    ],
)
def test_a_rung_is_described_as_it_is(verdict, differences, words):
    assert ladder.in_words(Result("inductor", verdict, tuple(differences), "nothing was compiled: x"), OWN) == words


def test_a_refused_second_backward_is_no_agreement(checker):
    source = (
        "import torch\ndef program(x):\n    return x.sin()\n"
        "def make_inputs():\n    x = torch.tensor([1.0, 2.0], requires_grad=True)\n    return (x,)\n"
    )
    own = replace(OWN, kind=Kind.GRAD, place=Place(3, Stage.SECOND_ORDER, "inputs[0]", "grad"))
    with contextlib.closing(Confirmer()) as confirmer:
        found = ladder.climb(checker, confirmer, source, own, ["dynamo", "aot_eager"])
    assert (found["dynamo"], found["aot_eager"]) == ("agrees", "refuses: no-double-backward")
