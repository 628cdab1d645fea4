from pathlib import Path

import pytest

from fuzz.cases.editor import Editor
from fuzz.generate.choices import RandomChoices
from fuzz.generate.profile import Profile
from fuzz.generate.programs import generate
from fuzz.reduction import definitions, driver, forms, inputs, loops, operators, outline, spellings, statements
from fuzz.reduction.proposal import Subject
from fuzz.reduction.python import statements as python_statements
from fuzz.reduction.refitting import refitted
from fuzz.triage.features import features
from fuzz.triage.narrowing import gravest, start_reduction
from harness.verdict import Kind

FAULTY = "benchmarks.faulty:with_"
MODULE = """import torch
class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layer = torch.nn.Linear(3, 4)
    def forward(self, batch):
        return (self.layer(batch).exp() + 2).sum(1)
program = Net()
def make_inputs():
    return (torch.linspace(0, 1, 6).reshape(2, 3),)
"""
HAND_WRITTEN = """import torch
from torch.utils.checkpoint import checkpoint
SETTINGS = {"dynamic": True}
def block(t):
    return t.sin().exp() * 3
def program(first, second):
    for _ in range(2):
        first = first + second.sum()
    return {"loss": block(first).sum(), "other": second * 2}
def make_inputs():
    return torch.rand(4, 5, dtype=torch.float64).t(), torch.ones(7, requires_grad=True)
def drive(run, inputs):
    out = run(*inputs)
    return out["loss"], out["other"]
"""


def reduced(checker, source, target, budget=300):
    difference = gravest(checker.blame(source, checker.check(source, target)))
    reduction = start_reduction(checker, source, difference, budget)
    reduction.shrink()
    reduction.polish()
    return reduction


@pytest.mark.parametrize("source", [MODULE, HAND_WRITTEN], ids=["module", "hand-written"])
def test_one_cause_ends_as_one_text(checker, case, source):
    expected = case("return x.exp()", "x = torch.tensor([1.0, 2.0])")
    assert reduced(checker, source, FAULTY + "imprecise_exp").source == expected


def test_views_and_writes_become_the_plainest(checker, case):
    target = FAULTY + "write_lost_through_offset"
    first = case("x.narrow(1, 1, 2).neg_(); return x.cos()", "x = torch.ones(3, 4, dtype=torch.float64)")
    second = case("a = x.select(0, 2); a.mul_(3); return x.sum(), a", "x = torch.arange(12.0).reshape(4, 3)")
    pieces = case("a, b = x.unbind(); b.add_(1); return b", "x = torch.ones(2)")
    given = case("x.add_(1)", "base = torch.ones(3); x = base[1:]")
    for source in (first, second, pieces, given):
        text = reduced(checker, source, target).source
        assert "x[1:]" in text.partition("make_inputs")[0] and ".add_(1)" in text, text


def test_outputs_within_outputs_come_up_to_where_they_can_be_dropped(case):
    source = case("return (x[1:], x + 1), x * 2, {'k': [x], 'm': -x}")
    returned = [text.partition("return ")[2].splitlines()[0] for text in outline.flatten_outputs(Subject(source, None))]
    assert returned == ['x[1:], x + 1, x * 2, {"k": [x], "m": -x}', "(x[1:], x + 1), x * 2, [x], -x"]
    assert outline.flatten_outputs in driver.CUTTING


def test_a_number_of_the_case_s_own_class_is_not_taken_for_a_plain_one(checker, case):
    level = "import enum\nclass Level(enum.IntEnum):\n    LOW = 0"
    values = checker.call("fuzz.cases.probe:values", case("a = Level.LOW; b = 2; return x + a + b", rest=level))
    assert values["program", "b"] == 2 and ("program", "a") not in values


def test_a_sequential_comes_apart(checker, case):
    layers = "layer = torch.nn.Sequential(torch.nn.Linear(3, 3), torch.nn.Tanh(), torch.nn.Linear(3, 2))"
    text = reduced(checker, case("return layer(x)", rest=layers), FAULTY + "wrong_tanh_gradient").source
    assert "tanh(x)" in text
    assert "layer" not in text


def test_a_size_that_the_bug_needs_is_kept(checker, case):
    source = case("return (x * 2).cumsum(0)", "x = torch.arange(40.0)")
    assert "torch.arange(16.0)" in reduced(checker, source, FAULTY + "cumsum_skips_vector_tail").source


def test_the_symptom_stays_and_another_bug_is_kept_aside(checker, case):
    reduction = reduced(checker, case("a = x.mean(); b = x.exp(); return a, b"), "tests.backends:exp_and_mean")
    assert reduction.difference.kind is Kind.DTYPE
    assert "exp" not in reduction.source


def test_a_spent_budget_leaves_a_case_that_still_fails(checker):
    reduction = reduced(checker, HAND_WRITTEN, FAULTY + "imprecise_exp", budget=1e-9)
    assert reduction.source == HAND_WRITTEN


def test_names_are_tidied_although_inlining_used_up_the_time(checker, case, monkeypatch):
    source = case("h17_1 = x.exp()\nreturn h17_1")
    difference = gravest(checker.blame(source, checker.check(source, FAULTY + "imprecise_exp")))
    reduction = start_reduction(checker, source, difference, 300)

    def slow(subject):
        reduction._deadline = 0
        return iter(())

    monkeypatch.setattr(forms, "inline", slow)
    reduction.polish()
    assert "a = x.exp()" in reduction.source


def test_tensors_that_the_caller_makes_become_inputs(checker, case):
    drive = "def drive(run, inputs):\n    a = inputs[0] * 2\n    b = a[:]\n    return run(a, b)\n"
    source = case("y.add_(1); return x * 2", "x = torch.ones(2); y = torch.ones(2)", "x, y", drive)
    text = reduced(checker, source, FAULTY + "aliased_inputs_copied").source
    assert "drive" not in text
    assert "input:aliased" in features(text)


def test_a_constant_shrinks(checker, case):
    assert "[2], 3.0" in reduced(checker, case("return torch.full([9, 7], 3.0)"), "tests.backends:wrong_full").source


@pytest.mark.parametrize("call", ["layer(x)", "model.inner(x)"])
def test_a_module_s_state_becomes_an_input(checker, case, call):
    module = """
class Scaled(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("scale", torch.ones(3))

    def forward(self, t):
        return t * self.scale.exp()

class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.inner = Scaled()

layer = Scaled()
model = Model()
"""
    assert "inner" not in features(case(f"return {call}", rest=module))
    text = reduced(checker, case(f"return {call} + 1", rest=module), FAULTY + "imprecise_exp").source
    assert text == case("return x.exp()", "x = torch.tensor([1.0, 2.0])")


def test_a_program_can_end_with_what_its_last_step_would_have_read(case):
    source = case("a = x + 1; a.retain_grad(); (a * 2).sum().backward(); return a.grad + 1", "x = torch.ones(2)")
    endings = list(outline.return_operands(Subject(source, lambda *_: None)))
    assert "    (a * 2).sum().backward()\n    return a\n" in endings[-1]


def test_members_and_parameters_that_nothing_needs_are_offered_up():
    source = """import torch
class Same(torch.autograd.Function):
    def forward(ctx, t): return t
    def backward(ctx, grad): return grad
    def jvp(ctx, tangent): return tangent
def block(t, other): return Same.apply(t)
def program(x): return torch.utils.checkpoint.checkpoint(block, x, x, use_reentrant=False), block(x, 2)
def make_inputs(): return (torch.ones(2),)
"""
    subject = Subject(source, lambda *_: None)
    (plainer,) = definitions.drop_members(subject)
    assert "jvp" not in plainer and "backward" in plainer
    (plainer,) = definitions.drop_unread_parameters(subject)
    assert "def block(t):" in plainer and "checkpoint(block, x, use_reentrant=False), block(x)" in plainer


def test_one_input_shrinks_while_another_keeps_its_size(checker, case):
    source = case("return x[5].exp(), y.sum()", "x = torch.ones(6, 3); y = torch.ones(6, 3)")
    subject = Subject(source, checker.call)
    assert any("x = torch.ones(6, 3)" in text and text.count("6") == 1 for text in inputs.shrink_each_shape(subject))


def test_a_lambda_gets_a_body_of_either_kind_and_keeps_the_plainest(case):
    def offers(body):
        subject = Subject(case(f"a = torch.func.grad(lambda t: {body})(x); return a"), lambda *_: None)
        return [first.partition("lambda t: ")[2][:5] for first, _ in operators.simplify_lambdas(subject)]

    assert offers("t.tanh()") == ["t.sin", "t.sin", "t.exp", "t.exp"]
    assert offers("t.exp()") == ["t.sin", "t.sin"]
    assert offers("t.sin().sum()") == []


@pytest.mark.parametrize(
    ("body", "given", "names", "smallest"),
    [
        ("a, b, c, d = x.unbind(); return c", "x = torch.ones(4)", "x", "a, c = x.unbind()"),
        ("a, b = x.split([17, 18]); return b", "x = torch.ones(35)", "x", "x.split([1, 1])"),
        ("return x[y]", "x = torch.ones(9); y = torch.tensor([7, 8])", "x, y", "torch.tensor([0, 1]"),
    ],
    ids=["unpacked pieces", "parts of a size", "indices"],
)
def test_what_spells_a_size_shrinks_with_it(checker, case, body, given, names, smallest):
    subject = Subject(case(body, given, names), checker.call)
    offers = [text for text in inputs.shrink_shapes(subject) if "x = torch.tensor([1.0, 1.0])" in text]
    valid = [text for text in offers if not checker.check(text, "dynamo").eager_raised]
    assert len(valid) == 1 and smallest in valid[0]


def test_an_input_follows_the_intermediate_whose_shape_it_must_have(checker, case):
    body = "a = x[:, ::2]; b = torch.stack([a, y]); return b"
    source = case(body, "x = torch.ones(4, 6); y = torch.ones(4, 3)", "x, y")
    subject = Subject(source, checker.call)
    (twins,) = [texts for texts in refitted(operators.use_stand_ins)(subject) if "a = x[1:]" in texts[0]]
    assert [checker.check(text, "dynamo").eager_raised for text in twins] == [False, False]


def test_a_dtype_is_simplified_in_the_program_too(checker, case):
    source = case("return torch.ones(2, dtype=torch.float64).dot(x)", "x = torch.ones(2, dtype=torch.float64)")
    subject = Subject(source, checker.call)
    assert any("float64" not in text for text in inputs.simplify_dtypes(subject))


def test_reading_data_is_spelled_detach_and_assigning_it_is_not(case):
    subject = Subject(case("x.data = x.data + 1; return x"), lambda *_: None)
    assert list(spellings.detach_for_data(subject)) == [case("x.data = x.detach() + 1; return x")]


def test_no_bug_is_taken_from_an_edit_whose_backward_eager_refuses(checker, case):
    tracked = "x = torch.ones(2, requires_grad=True)"
    reduction = reduced(checker, case("return x.mean()", tracked), "tests.backends:exp_and_mean", budget=1e-9)
    valid, refused = (case(f"a = x.exp(); {write}return a", tracked) for write in ("", "a.add_(1); "))
    reduction.shown([valid, refused])
    assert checker.check(refused, reduction.target).unaccepted
    assert [source for source, _ in reduction.met] == [valid]


def test_no_bug_is_taken_from_an_edit_that_may_have_spoilt_a_subclass_s_hook(checker, case):
    reduction = reduced(checker, case("return x.mean()"), "tests.backends:exp_and_mean", budget=1e-9)
    hook = "class Tagged(torch.Tensor):\n    def __torch_function__(cls, func, types, args=()):\n        pass\n"
    plain, hooked = case("return x.exp()"), case("return x.exp()", rest=hook)
    reduction.wanted = lambda difference: False
    reduction.shown([plain, hooked])
    assert [source for source, _ in reduction.met] == [plain]


def test_a_loop_is_unrolled_into_statements_that_bind_each_name_once(case):
    body = "a = x + 1\nb = x * 2\nfor k in range(5):\n    a, b = b, a\n    a = a - k\n    b.add_(a)\nreturn a, b"
    straight = "a = x + 1; b = x * 2; round1_3_a = b - 0; a.add_(round1_3_a); "
    straight += "round1_6_a = a - 1; round1_3_a.add_(round1_6_a); return round1_6_a, round1_3_a"
    assert next(loops.unroll(Subject(case(body), lambda *_: None))) == case(straight)


def test_a_chain_that_only_makes_a_layout_becomes_one_transpose(checker, case):
    source = case("a = x.t(); b = torch.view_as_real(a); return b", "x = torch.ones(3, 4, dtype=torch.complex64)")
    subject = Subject(source, checker.call)
    first, second = statements.turn_into_transposed_inputs(subject)
    assert "b = t1.transpose(0, 1)" in first and "b = t1.transpose(1, 2)" in second
    assert {checker.call("fuzz.cases.probe:values", text)["program", "b"].shape for text in (first, second)} == {
        (4, 3, 2)
    }


@pytest.mark.parametrize(("made", "count"), [("torch.func.hessian(lambda t: t.sin().sum())(x)", 1), ("x.outer(x)", 0)])
def test_a_helper_is_a_chain_and_one_operator_is_not(checker, case, made, count):
    source = case(f"a = {made}; return a.sin()", "x = torch.ones(3)")
    subject = Subject(source, checker.call)
    assert sum("a = t1.transpose(0, 1)" in text for text in statements.turn_into_transposed_inputs(subject)) == count


def test_a_caller_can_ask_for_fewer_gradients_and_lose_their_inputs(case):
    drive = """
def drive(run, inputs):
    x, y = inputs
    grads = torch.autograd.grad(run(x).sum(), (y, x))
    return grads
"""
    source = case("return x.exp()", "x = torch.ones(2); y = torch.zeros(2)", "x, y", drive)
    source = source.replace("program(x, y)", "program(x)")
    (smaller,) = (text for text in operators.drop_arguments(Subject(source, lambda *_: None)) if "), (x,))" in text)
    assert "zeros" not in smaller


HANDED_ON = """
def drive(run, inputs):
    return torch.utils.checkpoint.checkpoint(run, *inputs, use_reentrant=False), torch.vmap(run)(*inputs)
"""


def test_a_program_that_its_caller_hands_on_can_lose_arguments(case):
    source = case("return x.exp()", "x = torch.ones(2); y = torch.ones(2)", "x, y", HANDED_ON)
    for each in driver.OPENING:
        source = next(each(Subject(source, lambda *_: None)), source)
    assert "def program(x):" in source
    assert "checkpoint(lambda: run(input1_0), use_reentrant=False)" in source
    assert "torch.vmap(lambda p1_0, p1_1: run(p1_0))" in source


@pytest.mark.parametrize("each", [*driver.OPENING, forms.flatten, loops.unroll], ids=lambda each: each.__name__)
def test_a_pass_that_keeps_the_meaning_comes_to_an_end(case, each):
    """Such a pass is always adopted, so one that always had something to offer would use up the whole budget."""
    sources = [generate(RandomChoices(seed), Profile()).source for seed in range(60)]
    sources += [path.read_text() for path in sorted((Path(__file__).parents[2] / "corpus").glob("*.py"))]
    for source in [*sources, MODULE, HAND_WRITTEN, case("return x", rest=HANDED_ON)]:
        seen = [source]
        while (text := next(each(Subject(seen[-1], lambda *_: None)), seen[-1])) not in seen:
            seen.append(text)
            assert len(seen) < 10, text


@pytest.mark.parametrize("caller", ["", "def drive(run, inputs):\n    x, y = inputs\n    return run(x, x), y + 1\n"])
def test_a_tensor_that_is_given_twice_is_given_once(case, caller):
    source = case("return x * y", names="x, y", rest=caller).replace("return (x, y,)", "return x, x")
    (merged,) = spellings.merge_twin_inputs(Subject(source, lambda *_: None))
    assert "return (x,)" in merged
    assert ("return run(x, x), x + 1" if caller else "return x * x") in merged


def test_a_value_that_matters_is_kept_wherever_it_stands(checker, case):
    source = case("return x.exp()", "x = torch.tensor([5.0, 0.5, 7.0, 1.5, float('nan'), 3.0, 9.0])")
    small = reduced(checker, source, "tests.backends:nan_becomes_zero").source
    assert 'torch.tensor([1.5, float("nan")])' in small or 'torch.tensor([float("nan"), 3.0])' in small


def test_no_pass_edits_a_custom_operator_or_drops_an_import_that_registers(checker, case):
    operator = """@torch.library.custom_op("case::total", mutates_args=())
def total(t: torch.Tensor, unread: float) -> torch.Tensor:
    doubled = t * 2
    return doubled.sum()
"""
    body = "a = total(x, 2.0); b = torch.ops.quantized_decomposed.choose_qparams.tensor; return a + 1, b"
    source = case(body, rest=f"import torch.ao.quantization.fx._decomposed\n{operator}total.register_fake(torch.sum)\n")
    proposals = [p for each in (*driver.CUTTING, *driver.SIMPLIFYING) for p in each(Subject(source, checker.call))]
    texts = [proposal if isinstance(proposal, str) else proposal[0] for proposal in proposals]
    assert texts and all(operator in text for text in texts)
    assert all("fx._decomposed" in text for text in texts if "quantized_decomposed" in text)


def test_a_traced_subclass_is_kept_whole_or_goes_whole(checker, case):
    subclass = """class Boxed(torch.Tensor):
    def __new__(cls, inner, size=None, stride=None):
        box = torch.Tensor._make_wrapper_subclass(cls, size or inner.shape, stride or inner.stride())
        box.inner = inner
        return box
    def __repr__(self):
        return "Boxed"
    def __tensor_flatten__(self):
        return ["inner"], None
    @staticmethod
    def __tensor_unflatten__(parts, context, size, stride):
        return Boxed(parts["inner"], size, stride)
    @classmethod
    def __torch_dispatch__(cls, func, types, args=(), kwargs=None):
        return cls(func(*[getattr(arg, "inner", arg) for arg in args], **kwargs or {}))
def drive(run, inputs):
    (x,) = inputs
    x = Boxed(x)
    out = run(x)
    return getattr(out, "inner", out)
"""
    source = case("a = x.cos(); return a.exp()", rest=subclass)
    small = reduced(checker, source, "tests.backends:wrong_for_subclasses").source
    assert "cos" not in small and "size or inner.shape, stride or inner.stride()" in small
    assert 'return Boxed(parts["inner"], size, stride)' in small
    assert "Boxed" not in reduced(checker, source, FAULTY + "imprecise_exp").source


@pytest.mark.parametrize(("effect", "is_inlined"), [("log.append(t)", False), ("t.sum()", True)])
def test_a_custom_operator_that_acts_on_a_global_is_not_inlined(checker, case, effect, is_inlined):
    operator = f"""log = []
@torch.library.custom_op("case::note", mutates_args=())
def note(t: torch.Tensor) -> torch.Tensor:
    {effect}
    return t.sin().exp()
"""
    subject = Subject(case("a = note(x); return a", rest=operator), checker.call)
    for inline in (statements.inline_helpers, python_statements.inline_calls):
        assert bool(list(inline(subject))) == is_inlined
    assert "return t.sin().exp()" in next(forms.flatten(subject))


def test_the_operands_of_a_quantized_operator_keep_their_dtypes_and_values(checker, case):
    call = "torch.ops.quantized_decomposed.dequantize_per_channel(x, y, z, 0, -128, 127, torch.int8)"
    inputs = "x = torch.ones(6, dtype=torch.int8); y = torch.ones(6); z = torch.zeros(6, dtype=torch.int64)"
    source = case(f"a = {call}; return a.exp()", inputs, "x, y, z", "import torch.ao.quantization.fx._decomposed\n")

    def zero_points(passes):
        for proposal in (p for each in passes for p in each(Subject(source, checker.call))):
            if call in (text := proposal if isinstance(proposal, str) else proposal[0]):
                exec(text, scope := {})
                given = scope["make_inputs"]()[2]
                yield str(given.dtype), bool(given.any())

    reduction = driver.Reduction(checker, "inductor", source, None, bool)
    assert len(set(zero_points(driver.SIMPLIFYING))) > 1
    assert set(zero_points(reduction._simplifying())) <= {("torch.int64", False)}


@pytest.mark.parametrize(
    ("call", "is_varied"),
    [
        ("torch._unsafe_masked_index(x, y, [z], 6)", False),
        ("torch.ops.aten._unsafe_index(x, [z])", False),
        ("torch.nested.nested_tensor_from_jagged(x, z)", False),
        ("torch.ops.aten.index(x, [z])", True),
        ("torch._foreach_add([x], 1)", True),
    ],
)
def test_only_an_operator_that_checks_its_operands_gets_other_values(checker, case, call, is_varied):
    reduction = driver.Reduction(checker, "inductor", case(f"return {call}"), None, bool)
    assert (inputs.simplify_values in reduction._simplifying()) == is_varied


def test_opt_in_passes_are_dropped_one_by_one(checker, case):
    source = case("return x", rest='SETTINGS = {"inductor.pre_grad_fusion_options": {"a": {}, "b": {}, "c": {}}}')
    assert any('{"a": {}, "c": {}}' in text for text in outline.drop_settings(Subject(source, checker.call)))


def test_reduction_does_not_drift_into_values_whose_result_is_open(checker, case):
    """The backend is wrong for `abs`, and it adds in another order, which is its right."""
    source = case("return x.abs()", "x = torch.tensor([1.7e308, 1.7e308, -1.7e308, -1.0], dtype=torch.float64)")
    target = "tests.lookalikes:wrong_abs_and_reversed_sums"
    reduction = start_reduction(
        checker, source, checker.settle(source, checker.check(source, target)).unaccepted[0], 120
    )
    assert checker.check(source.replace("abs", "sum"), target).unaccepted
    assert not reduction.keeps_to_domain(source.replace("abs", "sum"))
    reduction.shrink()
    assert "abs" in reduction.source


def test_a_large_input_shrinks_although_one_of_its_values_is_the_trigger(checker, case):
    source = case("return x.relu()", 'x = torch.tensor([1.0, float("nan"), 2.0])[torch.arange(600) % 3]')
    target = "benchmarks.faulty:with_relu_turns_nan_into_zero"
    reduction = start_reduction(
        checker, source, checker.settle(source, checker.check(source, target)).unaccepted[0], 120
    )
    reduction.shrink()
    assert 'x = torch.tensor([1.0, float("nan")])' in reduction.source.replace("'", '"')


def test_a_custom_operator_that_nothing_calls_goes_with_its_fake_form(case):
    operator = (
        '@torch.library.custom_op("case::twice", mutates_args=())\ndef twice(t: torch.Tensor) -> torch.Tensor:\n'
        "    return t * 2\ntwice.register_fake(torch.empty_like)\n"
    )
    assert "twice" not in Editor(case("return x + 1", rest=operator)).text()
    assert "register_fake" in Editor(case("return twice(x)", rest=operator)).text()


@pytest.mark.parametrize(("length", "is_tried"), [(3, True), (2000, False)])
def test_no_stand_in_cuts_a_long_tensor_into_pieces(checker, case, length, is_tried):
    subject = Subject(case("a = x.mode(); return a", f"x = torch.ones({length})"), checker.call)
    assert any("unbind" in texts[0] for texts in operators.use_stand_ins(subject)) is is_tried
