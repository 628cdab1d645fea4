import pytest

from fuzz.store.finding import Signature
from fuzz.triage import titles
from harness.verdict import Difference, Kind, Place, Severity, Stage


@pytest.mark.parametrize(
    ("kind", "eager", "target", "words"),
    [
        (Kind.VALUE, "[[2, 4], [3, 5]]", "[[2, 3], [4, 5]]", "transposes the result"),
        (Kind.VALUE, "[1, 2, 3]", "[3, 2, 1]", "reorders the elements of the result"),
        (Kind.VALUE, "[nan, 2]", "[1, 2]", "loses a NaN in the result"),
        (Kind.VALUE, "[nan, 2]", "[nan, -2]", "flips the sign of the result"),
        (Kind.VALUE, "[1, 3]", "[1.001, 3]", "is imprecise in the result (relative error 3e-04)"),
        (Kind.VALUE, "[1, 3]", "[2, 7]", "gives a wrong result ([2, 7] instead of [1, 3])"),
        (Kind.VALUE, *(f"[{n}] from index [4] (1 of 99 differ)" for n in (1, 0)), "puts zeros in the result"),
        (Kind.GRAD, "[1, 3]", "[0, -0]", "makes the gradient all zeros"),
        (Kind.GRAD, "[1, 3]", "[0.5, 1.5]", "scales the gradient by 0.5"),
        (Kind.MUTATION, "[2, 3]", "[1, 2]", "loses a write to an input"),
        (Kind.DTYPE, "torch.int64", "torch.float32", "gives the result dtype float32 instead of int64"),
        (Kind.ALIAS, "separate", "shares memory", "makes an output and an input share memory"),
    ],
)
def test_a_title_says_what_is_wrong(kind, eager, target, words):
    place = Place(1, Stage.CALL, "inputs[0]" if kind is Kind.MUTATION else "out", "value", "inputs[0]")
    difference = Difference(kind, place, eager, target, Severity.WRONG_RESULT)
    signature = Signature("inductor", str(kind), ("roll",))
    assert titles.title(signature, difference, "x = torch.tensor([1.0, 2.0])") == f"[inductor] `roll` {words}"
    assert titles.slug(signature, difference) == f"inductor-roll-{kind}"


@pytest.mark.parametrize(
    ("needs", "subject"),
    [
        (("arange", "roll"), "`roll`"),
        (("arange",), "`arange`"),
        (("clone", "lt", "while_loop"), "`while_loop` with `clone`"),
        (("py:nested_compile_region", "py:torch.nested_compile_region"), "`torch.nested_compile_region`"),
    ],
)
def test_a_title_leads_with_what_tells_most(needs, subject):
    difference = Difference(Kind.VALUE, Place(1, Stage.CALL, "out", "value"), "[1, 2]", "[2, 1]", Severity.WRONG_RESULT)
    assert titles.title(Signature("dynamo", "value", needs), difference).startswith(f"[dynamo] {subject} reorders")
