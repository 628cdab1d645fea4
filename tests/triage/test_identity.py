from dataclasses import replace

import pytest

from fuzz.store import shipped
from fuzz.store.finding import Signature
from fuzz.store.folder import Store
from fuzz.triage.catalogue import Catalogue
from fuzz.triage.features import features
from fuzz.triage.identity import symptom
from fuzz.triage.known import Known, known_by, match
from fuzz.triage.merging import same_cause
from harness.failures import Failure, scrub
from harness.verdict import Difference, Kind, Place, Severity, Stage

FREED = "exception: RuntimeError: Trying to backward through the graph a second time"
UNDECLARED = "C++ compile error: '{}' was not declared in this scope"
NO_KERNEL = "missing_exception: NotImplementedError: \"{}_kernel_impl\" not implemented for 'DTYPE'"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("shape '[2, 3]' is invalid for input of size 7", "shape '[-1]' is invalid for input of size 12"),
        ("Output 0 of Unbind is a view", "Output 2 of SplitBackward0 is a view"),
        ("input 0 (w) and input 1 (y) share storage", "input 1 (x) and input 2 (base) share storage"),
        ("Node sub_1 was invalid, but is output", "Node mul_12 was invalid, but is output"),
        ("Node add was invalid, but is output", "Node mul_1 was invalid, but is output"),
        ("Multiple dispatch failed for 'torch._ops.aten.mm.out'", "Multiple dispatch failed for 'torch.ops.aten.t'"),
        ("no name for <class 'torch.return_types.max'>", "no name for <class 'torch.return_types.linalg_svd'>"),
        ("no source: node.op=call_function node.name=v17 --", "no source: node.op=call_function node.name=total --"),
        ("no argument for parameter flatten, but", "no argument for parameter mul_1, but"),
        (
            "s1 (<class 'torch.SymInt'>, 14)is not tracked",
            "Max(1, s8*(s8 - 1)) (<class 'torch.SymInt'>, 7)is not tracked",
        ),
        ("Input add does not exist in the graph.", "Input mul_1 does not exist in the graph."),
        ("['text', 0.5]", "[TensorBox(StorageBox("),
        ("s35**2 is not tracked", "2*s0*s1 + 1 is not tracked"),
        ("modified by an inplace operation: [2] is at 1", "modified by an inplace operation: [2], which is output 0"),
        ("expected torch.float32 but got torch.int64 at 0x7f3a", "expected torch.bool but got torch.uint8 at 0x11"),
        (UNDECLARED.format("pool4") + "; did you mean 'pool0'?", UNDECLARED.format("pool1")),
        (UNDECLARED.format("true_graph_0_buf2") + ";", UNDECLARED.format("false_graph_1_arg0_1")),
        (UNDECLARED.format("at_Half_tmp_acc0_vec"), UNDECLARED.format("tmp_acc1")),
        ("/tmp/a/b.cpp:12:3 failed for s0", "/home/c/d.cpp:7:1 failed for s77"),
    ],
)
def test_what_varies_within_a_bug_is_scrubbed(first, second):
    assert scrub(first) == scrub(second)


def test_scrubbing_keeps_operators_apart():
    assert scrub("no lowering for aten.log2") != scrub("no lowering for aten.log10")
    assert scrub(UNDECLARED.format("avg_pool2d")) != scrub(UNDECLARED.format("avg_pool3d"))
    assert scrub("C++ compile error: expected ';' before 'if'") != scrub("C++ compile error: expected ';' before '}'")
    assert scrub("[enforce fail] too large") != scrub("[enforce fail] not aligned")
    assert "internal overlap" in scrub("While executing unfold, a tensor with internal overlap was mutated")


@pytest.mark.parametrize(
    ("message", "place"),
    [
        ('ok() INTERNAL ASSERT FAILED at "/build/aten/src/Stubs.cpp":66, please report a bug', "Stubs.cpp"),
        ("Expected !is_allocated_ to be true, but got false.", "TORCH_CHECK"),
    ],
)
def test_a_failed_assertion_names_its_own_place(message, place):
    failure = Failure(type="RuntimeError", message=message, frame="torch/_dynamo/utils.py:run_node")
    difference = Difference(Kind.EXCEPTION, Place(1, Stage.CALL, "", "raised"), "", "", Severity.ERROR, failure)
    assert symptom(difference).endswith(f" @ {place}")


def test_spellings_of_an_operator_are_one_feature(case):
    bodies = ("return x * x", "return torch.mul(x, x)", "return x.multiply(x)", "torch.ops.aten.mul.Tensor(x, x)")
    assert {features(case(body)) for body in bodies} == {frozenset({"mul"})}
    assert features(case("x.mul_(2)")) == {"mul", "with:write"}


def test_autograd_functional_is_grad_underneath(case):
    bodies = (f"return torch.autograd.functional.{name}(f, x, x)" for name in ("vjp", "hvp"))
    assert {features(case(body)) for body in bodies} == {frozenset({"grad"})}
    assert features(case("return torch.func.vjp(f, x)")) == {"vjp"}


def test_a_tensor_subclass_is_a_feature(case):
    assert "input:subclass" in features(case("return x", "x = torch.ones(3).as_subclass(Tagged)"))


def test_aliased_inputs_are_a_feature(case):
    assert "input:aliased" in features(case("return x + y", "x = torch.ones(3); y = x[:]", "x, y"))
    assert "input:aliased" not in features(case("return x + y", "x = torch.ones(3); y = x * 1", "x, y"))


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        (("value", "sin"), ("grad", "sin", "with:write"), True),
        (("value", "sin"), ("value", "cos"), False),
        (("alias: shares memory becomes same object", "view"), ("alias: shares memory becomes same object", "t"), True),
        (("alias: same object becomes separate", "dropout"), ("alias: same object becomes separate", "t"), False),
        (("value", "sin"), ("dtype", "sin"), False),
        (("grad", "dtype:complex"), ("grad", "addmm", "dtype:complex"), True),
        (("grad", "dtype:complex"), ("grad", "addmm"), False),
        (("value", "dtype:half", "with:write"), ("value", "cumsum", "dtype:half", "with:write"), False),
        (("grad_mode", "no_grad"), ("grad_mode", "set_grad_enabled"), True),
        (("alias: separate becomes same object", "clone"), ("value", "clone", "with:write"), True),
        (("alias: separate becomes same object", "clone"), ("value", "clone"), False),
        (("alias: separate becomes same object", "clone"), ("value", "flip", "with:write"), False),
        (("stride", "with:view"), ("stride", "diagonal", "max_pool1d", "with:view"), True),
        (("stride", "tril", "with:write"), ("stride", "rrelu"), False),
        (("value", "sum", "dtype:half"), ("value", "sum", "set:dynamic"), False),
        (("value", "matmul", "aten:mm"), ("value", "mm", "aten:mm"), True),
        (("value", "with:write"), ("value", "unfold", "with:write"), False),
        (("value", "with:write", "input:aliased"), ("value", "with:write", "with:view"), False),
        (("exception: KeyError @ torch/a.py:f", "sin"), ("exception: KeyError @ torch/a.py:f", "cos"), True),
        (("exception: KeyError @ torch/a.py:f", "sin"), ("exception: KeyError @ torch/b.py:g", "cos"), False),
        (("exception: RuntimeError: unused", "caller:create_graph"), ("grad", "caller:create_graph"), True),
        (("exception: RuntimeError: unused", "caller:other"), ("grad", "caller:other"), False),
        (("exception: RuntimeError: unused", "input:subclass"), ("grad", "input:subclass"), False),
        (("exception: RuntimeError: unused", "sin"), ("grad", "sin"), False),
        (("exception: AssertionError", "sin"), ("exception: AssertionError", "cos"), False),
        (("exception: A @ a:f", "copy", "with:write"), ("exception: A", "mul", "with:write"), True),
        (("exception: A @ a:f", "copy", "with:write"), ("exception: A", "mul", "with:view"), False),
        (("exception: It failed. Why: size @ a:f", "t"), ("exception: It failed. Why: stride @ a:f", "mul"), True),
        (("exception: Guard failed. Why @ a:f", "t"), ("exception: Guard missing. Why @ a:f", "mul"), False),
        (("crash: SIGABRT", "add", "dtype:bool"), ("crash: SIGSEGV", "add", "lerp", "dtype:bool"), True),
        (("crash: SIGABRT", "abs"), ("crash: SIGSEGV", "lerp"), False),
        (("crash: SIGFPE", "div"), ("crash: SIGSEGV", "div"), False),
        ((FREED, "cat", "caller:backward-again"), (FREED, "sin"), False),
        ((NO_KERNEL.format("softmax"), "softmax"), (NO_KERNEL.format("argmax"), "argmax"), False),
    ],
)
def test_same_cause(first, second, same):
    a, b = (Signature("inductor", text, tuple(needs)) for text, *needs in (first, second))
    assert same_cause(a, b) is same_cause(b, a) is same


def test_a_signature_that_was_split_off_stays_apart():
    small, large = Signature("inductor", "value", ("sin",)), Signature("inductor", "value", ("cos", "sin"))
    assert match([Known("one", small)], large).id == "one"
    assert match([Known("one", small, distinct=(large,))], large) is None


@pytest.mark.parametrize(
    "lines",
    [
        "return hessian(run, x)",
        "return hessian(lambda t: run(t).sum(), x)",
        "def loss(t):\n        return run(t).sum()\n    return hessian(loss, x)",
    ],
)
def test_a_transform_around_the_call_is_a_feature_however_it_gets_the_program(case, lines):
    source = case("return x", rest=f"def drive(run, inputs):\n    (x,) = inputs\n    {lines}\n")
    assert features(source) == {"caller:hessian"}


def test_both_ways_to_switch_grad_off_are_one_feature(case):
    bodies = (f"with torch.{mode}:\n    return x" for mode in ("no_grad()", "set_grad_enabled(False)"))
    assert {features(case(body)) for body in bodies} == {frozenset({"no_grad"})}


def test_an_error_joins_a_known_wrong_number_and_not_the_reverse():
    needs = ("detach", "with:view")
    silent, loud = (Signature("aot_eager", text, needs) for text in ("value", "exception: IndexError: A @ a:f"))
    assert match([Known("silent", silent)], loud).id == "silent"
    assert match([Known("silent", silent)], Signature("aot_eager", "missing_exception: A", needs)).id == "silent"
    assert match([Known("silent", silent)], Signature("aot_eager", loud.symptom, (*needs, "with:write"))) is None
    assert match([Known("loud", loud)], silent) is None


def test_an_error_that_dynamo_quotes_is_known_by_the_quotation():
    def text(call, error):
        message = f"Dynamo failed to run FX node with fake tensors: {call}(*(FakeTensor(size=()),)): got {error}"
        failure = Failure(type="FakeTensorObservedException", message=message, frame="torch/_dynamo/utils.py:get")
        return symptom(Difference(Kind.EXCEPTION, Place(1, Stage.CALL, "", "raised"), "", "", Severity.ERROR, failure))

    assert text("call_method add_", "RuntimeError('size 3 is bad')") == "exception: RuntimeError: size N is bad"
    assert text("call_method copy_", "RuntimeError('size 4 is bad')") == "exception: RuntimeError: size N is bad"
    assert text("call_method add_", "IndexError('cut sho") == "exception: IndexError: cut sho"


def test_a_gradient_stored_under_strict_by_the_last_release_is_still_recognised():
    stored = Known("old", Signature("aot_eager", "grad", ("caller:other",)))
    assert match([stored], Signature("aot_eager", "grad: None becomes zeros", ("caller:other",))) is stored


def test_two_rewrites_are_two_causes_although_one_case_has_all_the_operators_of_the_other():
    def needing(operators, rewrite):
        return Signature("inductor", "value", (*operators.split(), f"culprit:rewrite: {rewrite} (value)"))

    attention = needing("matmul softmax", "_sfdp_pattern_1")
    assert not same_cause(attention, needing("div softmax", "div_softmax_pattern"))
    assert not same_cause(needing("softmax", "mul_softmax_pattern"), attention)
    assert same_cause(attention, needing("matmul permute softmax", "_sfdp_pattern_11"))
    assert same_cause(attention, Signature("inductor", "value", ("matmul", "softmax")))  # stored before it had a name


def test_features_name_an_opt_in_pass_and_not_what_only_makes_a_weight_or_an_operator(case):
    head = """SETTINGS = {"inductor.pre_grad_fusion_options": {"split_cat_pass": {}}}
w = torch.nn.Parameter(torch.arange(3.0) % 2)
@torch.library.custom_op("case::f", mutates_args=())
def f(t: torch.Tensor) -> torch.Tensor:
    return t.cumsum(0)
f.register_fake(lambda t: t.new_empty(3))
"""
    options = "set:inductor.pre_grad_fusion_options"
    assert features(case("return f(x) @ w", rest=head)) == {"custom_op", "matmul", options, f"{options}.split_cat_pass"}


@pytest.mark.parametrize("condition", ["caller:sets-attribute", "set:inductor.post_grad_fusion_options.batch_aten_sub"])
def test_a_bug_that_needs_a_rare_condition_does_not_bury_one_that_shows_without_it(condition):
    known, new = Signature("inductor", "value", (condition, "sub")), Signature("inductor", "value", ("sub", "zeros"))
    assert match([Known("old", known)], new) is None


def test_a_finding_from_before_callers_attributes_were_noted_is_still_recognised():
    old = Signature("dynamo", "value", ("caller:calls-again",))
    new = Signature("dynamo", "value", ("caller:calls-again", "caller:sets-attribute"))
    assert match([Known("old", old, is_alias=True)], new).id == "old"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("missing_exception: RuntimeError: no DTYPE input", "missing_exception: NotImplementedError: no DTYPE input"),
        ("exception: Error: no guard on zuf0 @ a.py:f", "exception: Error: no guard on zuf2 @ a.py:f"),
        ("exception: Error: no guard on NAME @ a.py:f", "exception: Error: no guard on zuf2 @ a.py:f"),
        ("exception: Error: S not in {S: [..]}. See @ a.py:f", "exception: Error: S not in {S: [..], S: [. @ a.py:f"),
    ],
)
def test_one_error_is_one_bug_whatever_its_class_in_eager_or_its_symbol(first, second):
    assert same_cause(Signature("inductor", first, ("argmax",)), Signature("inductor", second, ("add",)))


def test_a_compiler_s_decorator_is_part_of_what_a_bug_needs(case):
    region = "@torch.compiler.nested_compile_region\ndef region(s):\n    return s + 1\n"
    assert "nested_compile_region" in features(case("return region(x)", rest=region))


def test_a_bug_of_a_whole_pattern_does_not_bury_a_bug_of_one_of_its_operators():
    attention = Signature("inductor", "value", ("div", "matmul", "softmax", "transpose"))
    assert match([Known("old", attention)], Signature("inductor", "value", ("div", "input:non-finite"))) is None


@pytest.mark.parametrize("culprit", ["double backward (not refused)", "lowerings: fma (dtype)"])
def test_a_signature_with_a_culprit_of_the_last_release_is_still_recognised(culprit):
    stored = Known("old", Signature("inductor", "grad", ("norm", f"culprit:{culprit}")), is_alias=True)
    assert match([stored], Signature("inductor", "grad", ("norm",))) is stored


def test_it_is_recognised_when_reduction_now_takes_its_operator_away():
    stored = Known("old", Signature("aot_eager", "grad", ("caller:hessian", "cat", "culprit:a name")))
    assert match([stored], Signature("aot_eager", "grad", ("caller:hessian",))) is stored
    for needs in ((), ("caller:hessian", "set:dynamic"), ("caller:hessian", "tanh")):
        assert match([stored], Signature("aot_eager", "grad", needs)) is None


@pytest.mark.parametrize("kept", ["", "; did y", "; did you mean 'pool0'?"])
def test_a_stored_error_of_the_cpp_compiler_is_recognised_under_other_generated_names(kept):
    start, frame, message = "exception: CppCompileError: ", " @ builder.py:run", UNDECLARED.format("pool4")
    stored = replace(
        Store(shipped.FINDINGS).get("inductor-sum-error-2"),
        signature=Signature("inductor", start + message + kept + frame),
        compiled=f"CppCompileError: {message}; did you mean 'pool0'?",
    )
    today = Signature("inductor", start + scrub(UNDECLARED.format("pool1")) + frame)
    assert today in [known.signature for known in known_by(stored, "stored", "")]


def test_what_the_last_release_spelled_otherwise_is_still_recognised():
    store = Store(shipped.FINDINGS)
    dispatch = "exception: TypeError: Multiple dispatch failed for 'torch._ops.aten.add.Tensor'; all __torch_dispatch__"
    for id, released in {
        "aot_eager-subclass-error": {"symptom": dispatch, "needs": ("caller:other",)},
        "inductor-safe_softmax-matmul-value": {"needs": ("Scalar", "matmul", "aten:bmm")},
    }.items():
        today = store.get(id)
        stored = replace(today, signature=replace(today.signature, **released), aliases=())
        needs = ("caller:other", "input:subclass") if "symptom" in released else ("matmul", "mul", "aten:bmm")
        assert replace(today.signature, needs=needs) in [k.signature for k in known_by(stored, id, store.case(id))]


def test_a_namesake_in_the_folder_hides_no_shipped_finding_from_a_lookup(tmp_path):
    theirs, own = Store(shipped.FINDINGS), Store(tmp_path)
    real, other = "aot_eager-detach-value", "aot_eager-subclass-error"
    own.add(replace(theirs.get(other), id=real), theirs.case(other), theirs.repro(other))
    catalogue = Catalogue.load(own, True, "2.13.0", "cpu")
    for id in (real, other):
        signature = theirs.get(id).signature
        assert catalogue.findings[match(catalogue.known, signature).id].signature == signature


def test_a_bug_of_a_rare_operator_does_not_explain_one_of_its_scaffolding():
    known = Known("old", Signature("aoti", "value", ("conj", "dtype:complex", "mul", "aten:conj", "aten:mul")))
    assert match([known], Signature("aoti", "value", ("mul", "with:write", "aten:mul"))) is None
    assert match([known], Signature("aoti", "value", ("conj", "dtype:complex", "aten:conj"))) is known


LACKS = "exception: TypeError: unsupported operand type(s) for {}: '{}' and 'int'"
NUMEL = "exception: RuntimeError: Cannot call numel[..] on tensor with symbolic sizes"
GUARD = "exception: Error: Could not guard on Eq(zuf{}, N).{} @ torch/fx/a.py:f"


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        (("dynamo", LACKS.format("//", "SymBool"), "item"), ("export", LACKS.format("/", "SymBool"), "div"), True),
        (("dynamo", LACKS.format("//", "SymBool"), "item"), ("export", LACKS.format("&", "SymFloat"), "item"), False),
        (("export", f"{NUMEL} @ torch/a.py:f", "cov"), ("dynamo", f"{NUMEL}\\nException raised from", "cov"), True),
        (("export", f"{NUMEL} @ torch/a.py:f", "cov"), ("dynamo", NUMEL, "kron"), False),
        (("dynamo", GUARD.format(0, " (Symbols: none)"), "add"), ("dynamo", GUARD.format(2, ""), "add"), True),
    ],
)
def test_an_error_is_one_bug_whichever_tracer_meets_it(first, second, same):
    assert same_cause(*(Signature(target, text, (need,)) for target, text, need in (first, second))) is same
