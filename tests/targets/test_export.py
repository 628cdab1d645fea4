"""The target `export`, in this process. Faults are planted in what `torch.export` hands back."""

import collections
import itertools

import pytest
import torch

from fuzz.generate.choices import RandomChoices
from fuzz.generate.profile import Profile
from fuzz.generate.programs import generate
from fuzz.replay.repro import Script
from harness.case import EXPORT_SETTINGS
from harness.check import check
from harness.sweep import sweep
from harness.verdict import Kind, Verdict

pytestmark = pytest.mark.xdist_group("export")
MODULE = """\
import torch
SETTINGS = {settings}
class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layer = torch.nn.Linear(3, 2)
        self.register_buffer("total", torch.zeros(2))
    def forward(self, x, extra):
        extra["y"].mul_(2)
        out = self.layer(x * 3)
        self.total.add_(out.detach().sum(0))
        return out * x.size(0) + self.total
program = Model()
def make_inputs(): return torch.arange(6.0).reshape(2, 3).requires_grad_(), {{"y": torch.ones(2)}}
"""
LONGER = "def drive(run, inputs): return run(*inputs), run(torch.arange(5.0))\n"


def module(*on):
    return MODULE.format(settings=dict.fromkeys(on, True))


def spoil(monkeypatch, change):
    """Hands each node of every exported graph to `change`."""
    stock = torch.export.export

    def export(*args, **kwargs):
        ep = stock(*args, **kwargs)
        for node in list(ep.graph.nodes):
            change(node)
        return ep

    monkeypatch.setattr(torch.export, "export", export)


def bake_size(node):
    if node.target is torch.ops.aten.sym_size.int:
        for user in list(node.users):
            user.args = tuple(int(node.meta["val"].node.hint) if arg is node else arg for arg in user.args)


def lose_writes(node):
    if node.target is torch.ops.aten.add_.Tensor:
        node.target = torch.ops.aten.add.Tensor


@pytest.mark.parametrize("setting", [None, *EXPORT_SETTINGS])
def test_a_module_with_state_and_nested_inputs_agrees(setting):
    result = check(module(*filter(None, [setting])), "export")
    assert (result.verdict, result.graphs) == (Verdict.AGREE, 1), result
    assert bool(result.left_out) == (setting in ("export.functional", "export.decompose"))


@pytest.mark.parametrize("on", [(), ("export.reload",), ("export.unflatten",), ("export.decompose", "export.reload")])
def test_a_lost_write_to_a_buffer_is_seen_and_its_script_fails(monkeypatch, capsys, on):
    with monkeypatch.context() as patch:
        spoil(patch, lose_writes)
        (lost, *_) = (d for d in check(module(*on), "export").unaccepted if d.place.subject == "run.total")
        script = next(Script(module(*on), "export", lost, "title").variants())
        assert "harness" not in script and " in on" not in script
        with pytest.raises(SystemExit, match="BUG"):
            exec(script, {})
    exec(script, {})
    assert "OK: the bug is gone" in capsys.readouterr().out


@pytest.mark.parametrize("on", [(), ("export.reload",), ("export.unflatten",)])
def test_a_wrong_gradient_of_a_parameter_is_seen(monkeypatch, on):
    def detach_weight(node):
        if node.target is torch.ops.aten.linear.default:
            with node.graph.inserting_before(node):
                cut = node.graph.call_function(torch.ops.aten.detach.default, (node.args[1],))
            cut.meta = {**node.meta, "val": node.args[1].meta["val"].detach()}
            node.update_arg(1, cut)

    spoil(monkeypatch, detach_weight)
    assert {(d.kind, d.place.subject) for d in check(module(*on), "export").unaccepted} >= {
        (Kind.GRAD, "run.layer.weight")
    }


@pytest.mark.parametrize("setting", ["export.reload", "export.unflatten"])
def test_a_returned_buffer_need_not_be_the_module_s_own_object(setting):
    source = module(setting).replace("+ self.total\n", "+ self.total, self.total\n")
    assert check(source, "export").verdict is Verdict.AGREE


@pytest.mark.parametrize("setting", ["dynamic", "export.batch"])
def test_a_size_that_is_baked_in_is_seen(monkeypatch, case, setting):
    source = case("return x * x.size(0)", rest=f"{LONGER}SETTINGS = {{{setting!r}: True}}\n")
    assert check(source, "export").verdict is Verdict.AGREE
    spoil(monkeypatch, bake_size)
    assert [d.kind for d in check(source, "export").unaccepted][:1] == [Kind.VALUE]


def test_a_marked_dimension_is_guarded_after_unflatten_too(case):
    drive = "def drive(run, inputs):\n    torch._dynamo.maybe_mark_dynamic(inputs[0], 0)\n"
    drive += "    return run(*inputs), run(torch.arange(4.0))\nSETTINGS = {'export.unflatten': True}\n"
    result = check(case("return x * 2 if x.size(0) % 2 else x + 1", rest=drive), "export")
    assert result.verdict is Verdict.INCONCLUSIVE and "outside the exported range" in result.reason


def test_further_inputs_find_a_baked_size_with_no_caller(monkeypatch):
    spoil(monkeypatch, bake_size)
    profile = Profile("export", operators=("size_arithmetic",), statements=(1, 2), further=1)
    for seed in range(60):
        made = generate(RandomChoices(seed), profile)
        if "setting:dynamic" in made.features and "def drive" not in made.source:
            swept = sweep(made.source, "export", (), "cpu", None, made.further)
            if suspected := [made.further[k] for k, subjects in swept.suspects.items() if subjects]:
                assert check(suspected[0].cases(made.source)[-1], "export").unaccepted
                return
    pytest.fail("no further input was suspected")


@pytest.mark.parametrize(
    ("body", "rest", "reason"),
    [
        ("return x * 2 if x.sum() > 0 else x", "", "needs a value that only the data can give"),
        ("torch._dynamo.graph_break(); return x + 1", 'SETTINGS = {"export.strict": True}', "does not export"),
        ("return x + 1", LONGER, "called outside the exported range"),
        ("return x + 1", "def drive(run, inputs): return run(*inputs), run(inputs[0].double())", "argument 1"),
        ("seen.append(1); return x * len(seen)", "seen = []", "bakes in: seen"),
        ("(x * w).sum().backward(); return w.grad", "w = torch.ones(3, requires_grad=True)", "the `.grad` of"),
        ("return x + 1", 'SETTINGS = {"export.signatures": True}', "only a module has children"),
        ("return x[x > 2] + x", "", "needs a value that only the data can give"),
        ("return x * random.random()", "import random", "Python's random numbers"),
        (
            "return x * knob[0]",
            "knob = [1]\ndef drive(run, inputs):\n  a = run(*inputs); knob[0] = 2; b = run(*inputs); knob[0] = 1\n"
            "  return a, b",
            "bakes in: knob[0]",
        ),
        (
            "return x * torch.ones(1, requires_grad=True)",
            "def drive(run, inputs): run(*inputs).sum().backward()",
            "the program's own use of autograd",
        ),
        (
            "return x * 2",
            'SETTINGS = {"export.decompose": True}\n'
            "def drive(run, inputs): run(inputs[0].requires_grad_()).sum().backward()",
            "the caller differentiates",
        ),
    ],
)
def test_what_export_refuses_or_bakes_in_is_inconclusive(case, body, rest, reason):
    result = check(case(body, rest=rest), "export")
    assert result.verdict is Verdict.INCONCLUSIVE and reason in result.reason, result


@pytest.mark.parametrize("message", ["list index out of range", "Guard failed: x.size()[0] == 4"])
def test_an_internal_error_or_a_guard_that_refuses_the_example_diverges(monkeypatch, case, message):
    def module(self):
        def call(*args):
            raise AssertionError(message)

        return call

    monkeypatch.setattr(torch.export.ExportedProgram, "module", module)
    assert [d.kind for d in check(case("return x + 1"), "export").unaccepted] == [Kind.EXCEPTION]


def test_a_guard_that_refuses_a_declared_size_diverges(monkeypatch, case):
    stock = torch.export.Dim
    monkeypatch.setattr(torch.export, "Dim", lambda name, **limits: stock(name, min=2, max=4))
    result = check(case("return x + 1", rest=LONGER + 'SETTINGS = {"export.batch": True}'), "export")
    assert [d.kind for d in result.unaccepted] == [Kind.EXCEPTION]


def test_most_generated_programs_are_really_compared():
    profile = Profile("export", weights=dict.fromkeys(("transform", "function", "metadata"), 0))  # these can kill
    verdicts = collections.Counter(
        check(generate(RandomChoices(k), profile).source, "export").verdict for k in range(30)
    )
    assert verdicts[Verdict.AGREE] >= 21 and not verdicts[Verdict.INVALID]


def test_the_dialect_writes_every_setting_and_calls_with_other_sizes():
    profiles = itertools.cycle([Profile("export"), Profile("export"), Profile("modules", exported="export")])
    features = {f for seed in range(240) for f in generate(RandomChoices(seed), next(profiles)).features}
    assert features >= {"caller:other_shapes", "program:module", *(f"setting:{name}" for name in EXPORT_SETTINGS)}


def test_one_tensor_given_twice_in_the_example_must_stay_one(case):
    def verdict(calls):
        drive = f"def drive(run, inputs):\n    x, y = inputs\n    return {calls}"
        return check(case("return x - 2 * y", "x = torch.ones(2); y = torch.zeros(2)", "x, y", drive), "export").verdict

    assert verdict("run(x, x), run(x, y)") is Verdict.INCONCLUSIVE
    assert verdict("run(x, x), run(y, y)") is Verdict.AGREE


@pytest.mark.parametrize(
    ("body", "verdict"), [("return x.add_(1)[:2]", "inconclusive"), ("return x.add_(1) * 2", "agree")]
)
def test_a_functional_program_need_not_keep_its_result_a_view_of_what_it_wrote(case, body, verdict):
    rest = 'SETTINGS = {"export.functional": True}\ndef drive(run, inputs): return run(*inputs), run(*inputs)'
    assert check(case(body, rest=rest), "export").verdict == verdict
