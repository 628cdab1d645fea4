"""Whatever a caller can reach is compared, and a script can read it too."""

import collections
from dataclasses import replace

import pytest

from fuzz.replay.repro import Script
from fuzz.store.finding import Replayed
from fuzz.triage.narrowing import start_reduction
from harness.observe import contents
from harness.observe.observation import Observation, Reader
from harness.verdict import Kind, Stage, Verdict

WRONG_EXP, RIGHT, LIKE = "benchmarks.faulty:with_imprecise_exp", "benchmarks.harmless:unchanged", "tests.lookalikes:"
DATACLASS = "import dataclasses\n@dataclasses.dataclass\nclass Box:\n    held: object\n"
SLOTS = "class Box:\n    __slots__ = ('held',)\n    def __init__(self, held): self.held = held\n"
MODULE = "class Net(torch.nn.Module): pass\nnet = Net()\n"
CELL = "def counter():\n    last = None\n    def keep(t):\n        nonlocal last\n        last = t\n    return keep\n"
HOLDERS = {
    "dataclass": ("return Box([Box({'k': x.exp()})])", DATACLASS),
    "slots": ("return Box(x.exp())", SLOTS),
    "deque": ("return collections.deque([x.exp()])", "import collections\n"),
    "set": ("return {x.exp()}", ""),
    "namespace": ("return types.SimpleNamespace(a=x.exp())", "import types\n"),
    "distribution": ("return torch.distributions.Normal(x.exp(), 1.0, validate_args=False)", ""),
    "closure returned": ("a = x.exp(); return lambda: a", ""),
    "array": ("return x.exp().numpy()", ""),
    "sparse": ("return x.exp().to_sparse()", ""),
    "nested": ("a = x.exp(); return torch.nested.nested_tensor([a, a[:1]])", ""),
    "jagged": ("a = x.exp(); return torch.nested.nested_tensor([a, a[:1]], layout=torch.jagged)", ""),
    "quantized": ("return torch.quantize_per_tensor(x.exp(), 1e-5, 0, torch.qint32)", ""),
    "subclass": ("return x.exp().as_subclass(Mine)", "class Mine(torch.Tensor): pass\n"),
    "global list": ("kept.append(x.exp())", "kept = []\n"),
    "global number": ("global last; last = x.exp().sum().item()", "last = 0.0\n"),
    "new global": ("global last; last = x.exp()", ""),
    "attribute of a module": ("net.cache = [x.exp()]", MODULE),
    "attribute of a class": ("Box.last = x.exp()", "class Box: pass\n"),
    "attribute of an input": ("x.note = x.exp()", ""),
    "closure cell": ("keep(x.exp())", CELL + "keep = counter()\n"),
    "default argument": ("keep(x.exp())", "def keep(t, seen=[]): seen.append(t)\n"),
}


def script_tells(lane, source, target, difference):
    """Whether some form of the script fails on the target and passes on a right backend."""
    wrong, right = (name.replace(":", ".") for name in (target, RIGHT))
    texts = Script(source, target, difference, "A test").variants()
    text = next((text for text in texts if lane.confirmer.run(text) is Replayed.REPRODUCES), None)
    mended = text and "import benchmarks.harmless\n" + text.replace(wrong, right)
    return text and lane.confirmer.run(mended) is Replayed.FIXED


@pytest.mark.parametrize("holder", HOLDERS)
def test_a_wrong_number_is_found_wherever_it_lies(checker, case, holder):
    source = case(HOLDERS[holder][0], rest=HOLDERS[holder][1])
    assert {d.kind for d in checker.check(source, WRONG_EXP).unaccepted} in ({Kind.VALUE}, {Kind.MUTATION})
    assert checker.check(source, RIGHT).verdict is Verdict.AGREE


@pytest.mark.parametrize("offsets", ["[0.0, 1.0, 2.0]", "[0, 1, 99]"])
def test_a_jagged_tensor_with_senseless_offsets_cannot_be_compared(checker, case, offsets):
    source = case(f"return torch.nested.nested_tensor_from_jagged(x.exp(), torch.tensor({offsets}))")
    result = checker.check(source, RIGHT)
    assert result.verdict is Verdict.INCONCLUSIVE and "cannot be compared" in result.reason


@pytest.mark.xdist_group("confirming")
@pytest.mark.parametrize("holder", HOLDERS)
def test_a_script_reads_it_there(lane, checker, case, holder):
    source = case(HOLDERS[holder][0], rest=HOLDERS[holder][1])
    assert script_tells(lane, source, WRONG_EXP, checker.check(source, WRONG_EXP).unaccepted[0])


@pytest.mark.xdist_group("confirming")
@pytest.mark.parametrize(
    ("backend", "body", "rest", "kind"),
    [
        ("exp_is_sparse", "return x.exp()", "", Kind.STRUCTURE),
        ("exp_changes_autocast", "return x.exp()", "", Kind.MODE),
        ("exp_changes_default_dtype", "return x.exp()", "", Kind.MODE),
        ("exp_changes_autocast", "return x.exp()[x.long()]", "", Kind.MODE),
        ("exp_is_nan", "if x.exp().sum() > 0: seen['k'] = 1", "seen = {}\n", Kind.STRUCTURE),
        ("exp_is_nan", "if x.exp().sum() > 0: b.a = 1", "class B: __slots__ = 'a'\nb = B()\n", Kind.STRUCTURE),
        ("exp_is_nan", "global n; n += 1 if x.exp().sum() > 0 else 2", "n = 0\n", Kind.MUTATION),
    ],
)
def test_layouts_modes_and_python_state_are_compared(lane, checker, case, backend, body, rest, kind):
    source = case(body, rest=rest)
    first = checker.check(source, LIKE + backend).unaccepted[0]
    assert first.kind is kind
    assert checker.check(source, RIGHT).verdict is Verdict.AGREE
    assert script_tells(lane, source, LIKE + backend, first)


@pytest.mark.xdist_group("confirming")
@pytest.mark.parametrize("effect", ["x.copy_(x.exp())", "kept.append(x.exp())"])
@pytest.mark.parametrize("drive", ["", "def drive(run, inputs):\n    return run(*inputs)\n"])
def test_what_the_program_did_before_it_raised_is_compared(lane, checker, case, effect, drive):
    source = case(f"{effect}; torch._dynamo.graph_break(); raise ValueError('stop')", rest="kept = []\n" + drive)
    (first,) = checker.check(source, WRONG_EXP).unaccepted
    assert (first.kind, first.place.stage) == (Kind.MUTATION, Stage.AFTER_ERROR)
    assert checker.check(source, RIGHT).verdict is Verdict.AGREE
    assert script_tells(lane, source, WRONG_EXP, first)


def test_a_difference_after_an_error_is_reduced(checker, case):
    source = case("y = x.cos(); x.copy_(x.exp()); torch._dynamo.graph_break(); raise ValueError('stop')")
    difference = replace(checker.check(source, WRONG_EXP).unaccepted[0], blame=WRONG_EXP)
    reduction = start_reduction(checker, source, difference, budget=60)
    reduction.cut()
    assert "cos" not in reduction.source


def test_a_graph_that_raises_may_have_done_nothing(checker, case):
    result = checker.check(case("x.add_(1); kept.append(x); return x[x.long()]", rest="kept = []\n"), "aot_eager")
    assert (result.verdict, result.eager_raised) == (Verdict.AGREE, True)


def test_the_backward_starts_from_tensors_inside_objects(checker, case):
    source = case("return Box(x.tanh())", "x = torch.ones(2, requires_grad=True)", rest=DATACLASS)
    assert checker.check(source, "benchmarks.faulty:with_wrong_tanh_gradient").unaccepted[0].kind is Kind.GRAD


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("return x.exp()[0].expand(1 << 40)", "too large to compare"),
        ("a = x.exp(); torch._dynamo.graph_break(); return map(abs, [a])", "cannot be compared"),
        ("return x.exp().to('meta')", "cannot be compared"),
    ],
)
def test_what_cannot_be_read_never_agrees(checker, case, body, reason):
    result = checker.check(case(body), WRONG_EXP)
    assert (result.verdict, result.reason.partition(":")[0]) == (Verdict.INCONCLUSIVE, reason)


def test_what_raises_when_it_is_read_is_not_compared():
    corrupted = collections.OrderedDict({1: 2})
    dict.__delitem__(corrupted, 1)
    for spoilt in (corrupted.values(), type("Row", (tuple,), {"__len__": False})()):
        assert [type(part.outline) for part in contents.walk("out", spoilt)] == [contents.Unread]


@pytest.mark.parametrize("hooks", [{"__getattribute__": lambda self: None}, {"__class__": property(lambda self: 1)}])
def test_an_object_that_hides_its_class_is_not_compared(hooks):
    observation = Observation()
    parts = list(contents.walk("inputs", type("Shy", (), hooks)()))
    Reader(observation, 1, Stage.CALL).read(parts, at_first={"inputs": parts[0]})
    assert list(observation.facts.values()) == [contents.Unread("cannot be compared: a Shy", "Shy")]
