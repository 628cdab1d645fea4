"""Blocks: each runs in eager, its near misses differ in one thing, and the registered patterns really fire."""

import ast
import contextlib
import difflib
import json
import subprocess
import sys

import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map_only

from fuzz.campaign.focus import towards_blocks
from fuzz.campaign.recipes import Recipe
from fuzz.campaign.steering import Steering
from fuzz.generate import eager
from fuzz.generate.blocks import book, drafting, from_samples, misses, writer
from fuzz.generate.blocks.block import parse
from fuzz.generate.builder import Builder, Theme
from fuzz.generate.choices import RandomChoices
from fuzz.generate.profile import OF_BLOCKS, Profile
from fuzz.generate.programs import Generated, _with_further, generate

WRITTEN = [(dialect, entry) for dialect in OF_BLOCKS for entry in book.written(dialect)]
WITH_AXES = [entry for _, entry in WRITTEN if "<(@@axis~~" in entry.texts[0]]
PRODUCT = """\
x = given(3, 3)
a = x @ given(3, 3) + given(3)
b = torch.cat([a * 0.5, a + x], 1)
c = torch.sum(b, 0, True)
"""


def written(block, seed=0):
    b = Builder(RandomChoices(seed), Profile("patterns"), Theme("float32", (2,), 0, 0, False))
    with eager.isolated("cpu"):
        writer.write(b, block)
    return b


@pytest.mark.parametrize(("dialect", "entry"), WRITTEN, ids=[entry.name for _, entry in WRITTEN])
def test_every_form_of_a_block_is_python_and_eager_takes_one(dialect, entry):
    def form(seed):
        choices = RandomChoices(seed)
        return parse(*book.fill(book.choose(entry.texts[0], choices), choices, miss=seed > 20))

    forms, reasons = [form(seed) for seed in range(30)], []
    for block in forms[:6]:
        try:
            assert written(block).sketch.unused
            return
        except eager.Rejected as error:
            reasons.append(str(error))
    if torch.__version__.startswith("2.13."):  # other releases lack some operators
        pytest.fail(reasons[0])


@pytest.mark.parametrize(("corner", "is_kept"), [(5.0, True), (4.000001, False)])
def test_a_sample_whose_matrix_is_all_but_singular_is_dropped(corner, is_kept):
    text = f"a = torch.linalg.inv(argument(torch.tensor([[1.0, 2.0], [2.0, {corner}]])))"
    b = Builder(RandomChoices(0), Profile("operators"), Theme("float32", (2,), 0, 0, False))
    entry = book.Entry("sampled linalg.inv", [text])
    with eager.isolated("cpu"):
        assert b.attempt(lambda b: drafting._write(entry, parse(text, "float32"), "", b)) == is_kept


def test_a_sample_whose_name_only_sounds_like_an_inverse_may_give_bools():
    text = "a = argument(torch.tensor([True, False])).resolve_conj().logical_not()"
    b = Builder(RandomChoices(0), Profile("operators"), Theme("float32", (2,), 0, 0, False))
    entry = book.Entry("sampled resolve_conj", [text])
    with eager.isolated("cpu"):
        assert b.attempt(lambda b: drafting._write(entry, parse(text, "float32"), "", b))


@pytest.mark.parametrize("entry", WITH_AXES, ids=lambda entry: entry.name)
def test_eager_takes_a_block_with_its_other_axis(entry):
    taken = 0
    for seed in range(40):
        choices = RandomChoices(seed)
        text = book.choose(entry.texts[0].replace("<(@@axis~~", "<(OTHER<[at:: 1||0||0]>~~", 1), choices)
        with contextlib.suppress(eager.Rejected):
            taken += "OTHER" in text and bool(written(parse(*book.fill(text.replace("OTHER", ""), choices, False))))
    assert taken >= 4


@pytest.mark.parametrize("miss", misses.MISSES, ids=lambda miss: miss.__name__)
def test_a_near_miss_changes_little_and_eager_takes_it(miss):
    def lines(block):
        return [*map(ast.unparse, block.body), str(block.returned), block.dtype]

    taken = 0
    for seed in range(30):
        block = parse(PRODUCT, "float32")
        try:
            miss(block, RandomChoices(seed))
            changes = [line for line in difflib.ndiff(lines(parse(PRODUCT, "float32")), lines(block)) if line[0] == "+"]
            written(block)
        except eager.Rejected:
            continue
        assert len(changes) <= 3
        taken += bool(changes)
    assert taken


def test_what_an_operator_takes_on_trust_keeps_its_shape():
    for seed in range(10):
        block = parse("w = given(3, 3)\na = torch._weight_norm(w, given(3, 1), 0) + given(4, 3, 3)", "float32")
        misses.broadcast(block, RandomChoices(seed))
        text = "\n".join(map(ast.unparse, block.body))
        assert "given(3, 3)" in text and "given(3, 1)" in text and "given(4, 3, 3, reshaped=" in text


class HoldsToFakes(TorchDispatchMode):
    def __init__(self):
        super().__init__()
        self.forms = []

    def __torch_dispatch__(self, func, types, args=(), kwargs=None):
        out = func(*args, **kwargs or {})
        if func.namespace == "case" and out is not None:
            on_meta = tree_map_only(torch.Tensor, lambda each: each.to("meta"), (args, kwargs or {}))
            for pair in zip(tree_leaves(out), tree_leaves(func(*on_meta[0], **on_meta[1])), strict=True):
                self.forms.append([(each.dtype, each.shape, each.is_contiguous()) for each in pair])
        return out


@pytest.mark.parametrize("entry", [e for _, e in WRITTEN if "register_fake" in e.texts[0]], ids=lambda e: e.name)
def test_a_custom_operator_s_fake_form_is_true_of_near_misses_too(entry):
    with HoldsToFakes() as mode:
        for seed in range(60):
            choices = RandomChoices(seed)
            block = parse(*book.fill(book.choose(entry.texts[0], choices), choices, miss=False))
            with contextlib.suppress(eager.Rejected):
                choices.pick((misses.dtype, misses.dtype, misses.broadcast))(block, choices)
                written(block, seed)
    assert len(mode.forms) > 20 and not [(real, fake) for real, fake in mode.forms if real != fake]


def test_a_private_operator_that_is_told_a_dtype_gets_tensors_of_it():
    x = torch.ones(2, 3)
    (told,) = from_samples._spelt("_softmax_backward_data", torch.float32, [x, x, 1, torch.float32], {})
    (public,) = from_samples._spelt("sum", torch.float32, [x], {"dtype": torch.float32})
    assert 'DTYPE = "float32"' in told and "DTYPE =" not in public


@pytest.mark.parametrize(
    ("call", "is_resized"),
    [
        ("x.sin()", True),
        ("torch.group_norm(x, 1)", True),
        ("torch.ops.prims.copy_strided(x, [1, 2])", False),
        ("torch.native_group_norm(x, None, None, 2, 3, 1, 1, 1e-5)[0]", False),
    ],
)
def test_what_an_operator_takes_on_trust_gets_no_other_sizes(call, is_resized):
    b = written(parse(f"x = given(2, 3, tracked=False)\na = {call}", "float32"))
    b.profile = Profile("operators", further=1)
    made = _with_further(b, Generated(call, frozenset({"setting:dynamic"}), False))
    assert any(each.resized for each in made.further) == is_resized


@pytest.mark.parametrize(
    ("call", "is_varied"),
    [
        ("torch.batch_norm(given(4, 2), given(2), None, None, None, True, 0.1, 0.5, False)", True),
        ("torch.native_batch_norm(given(4, 2), given(2), None, None, None, True, 0.1, 0.5)", False),
        ("torch.native_group_norm(given(4, 2), None, None, 4, 2, 1, 1, 0.5)", False),
        ("torch._softmax(given(4, 2), 1, False)", False),
    ],
)
def test_no_near_miss_changes_a_call_that_is_taken_on_trust(call, is_varied):
    kept = []
    for miss in misses.MISSES:
        for seed in range(5):
            block = parse(f"a = {call}", "float32")
            with contextlib.suppress(eager.Rejected):
                miss(block, RandomChoices(seed))
                kept.append(call in ast.unparse(block.body[0]).replace(", writable=True", ""))
    assert kept and all(kept) != is_varied


def test_choices_with_one_label_go_together_and_one_miss_is_taken():
    text = "a = <[k:: 1||2]>, <[k:: 1||2]>, <(0~~7)>, <(0~~7)>, $n - $n"
    forms = {book.fill(book.choose(text, c := RandomChoices(seed)), c, True)[0][4:14] for seed in range(40)}
    assert forms == {"1, 1, 0, 7", "1, 1, 7, 0", "2, 2, 0, 7", "2, 2, 7, 0"}


def test_a_block_may_not_write_through_an_expanded_tensor():
    with pytest.raises(eager.Rejected, match="overlaps itself"):
        written(parse("a = given(3).expand(2, 3)\na.fill_(1)", "float32"))


def test_a_config_names_a_dialect_of_blocks_as_a_family_and_the_seed_decides():
    first, again = (generate(RandomChoices(3), Profile(families=("features",), dtypes=("int8",))) for _ in range(2))
    assert "family:features" in first.features and first == again
    assert "family:features" not in generate(RandomChoices(3), Profile("features", families=("view",))).features


def test_the_grammar_varies_vector_widths_and_threads():
    found = {feature for seed in range(150) for feature in generate(RandomChoices(seed), Profile()).features}
    assert {"setting:inductor.cpp.simdlen", "setting:inductor.cpp.threads"} <= found


# Registers two patterns that no release has, as a nightly might, and compiles the blocks read from the registry as far
# as the last pass. Torch's own counter has to move as well as the watch.
FIRING = """
import json, re, torch
from torch._inductor import pattern_matcher as pm
from harness.registries import patterns

def land():
    from torch._inductor.fx_passes import post_grad
    aten, where = torch.ops.aten, post_grad.pass_patterns[1]
    tree = pm.CallFunction(aten.cumprod.default, pm.CallFunction(aten.cosh.default, pm.Arg()), pm.KeywordArg("dim"))
    pm.register_graph_pattern(tree, pass_dict=where)(lambda match, *args, **kwargs: None)
    def search(x, y): return (x.sinh() @ y).erf()
    examples = [torch.empty(100, 200), torch.empty(200, 300)]
    pm.register_replacement(search, search, examples, pm.fwd_only, where)

described = patterns.described
patterns.described = lambda: described(land)
from fuzz.generate.blocks import book, from_patterns
from fuzz.generate.choices import RandomChoices
from fuzz.generate.profile import Profile
from fuzz.generate.programs import generate
from harness import case
from harness.observe.loading import loaded
from harness.targets import flags
from torch._inductor.graph import GraphLowering

entries, fired, results = [book.Entry(**entry) for entry in from_patterns.read()], [], {}
(watching := patterns.watched(lambda entry: fired.append(patterns.name(entry)))).__enter__()
GraphLowering.run = None
for label in ("cosh", "sinh", "_sfdp_pattern_2_inference", "conv2d.*erf", "qlinear_post.*relu"):
    entry = [e for e in entries if re.search(label, e.name + e.texts[0], re.DOTALL)][0]
    book.entries = lambda dialect: [entry]
    source = generate(RandomChoices(0), Profile("patterns", families=("patterns",), plain={entry.name})).source
    torch._dynamo.reset(), torch._dynamo.utils.counters.clear(), fired.clear()
    with loaded(source) as module, flags.configured(case.settings(case.parse(source))), torch.no_grad():
        try:
            torch.compile(module.program)(*module.make_inputs())
        except Exception:
            pass
    results[label] = entry.pattern in fired and torch._dynamo.utils.counters["inductor"]["pattern_matcher_count"] > 0
print(json.dumps(results))
"""


@pytest.mark.skipif(not torch.__version__.startswith("2.13."), reason="names patterns of this release")
def test_registered_patterns_fire_and_so_do_ones_that_land_later(tmp_path):
    (script := tmp_path / "firing.py").write_text(FIRING)
    done = subprocess.run([sys.executable, script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-2000:]
    results = json.loads(done.stdout.splitlines()[-1])
    assert len(results) == 5 and all(results.values()), results


def test_a_registry_that_cannot_be_read_leaves_the_built_in_blocks(checker):
    made = checker.call("tests.backends:make_without_samples", Recipe("0/0", "operators"))
    (notice,) = made.notices
    assert "def program" in made.source and "cannot be read: AttributeError" in notice


@pytest.mark.parametrize(
    ("call", "is_plain"), [("torch._softmax({}, 0, False)", True), ("torch.softmax({}, 0)", False)]
)
def test_a_private_operator_gets_only_contiguous_inputs(call, is_plain):
    def is_contiguous(seed):
        b = Builder(RandomChoices(seed), Profile("operators"), Theme("float32", (2,), 0, 1, False))
        with eager.isolated("cpu"):
            writer.write(b, parse(f"x = given(3, 4)\na = {call.format('x')}", "float32"))
        return b["x"].is_contiguous()

    assert all(map(is_contiguous, range(10))) is is_plain


def test_the_screen_gets_no_block_that_needs_kernels_and_inductor_few_that_need_only_passes(monkeypatch):
    monkeypatch.setattr(book, "entries", book.written)
    needs = {entry.name: entry.needs for entry in book.written("patterns")}
    screened, compiled = (towards_blocks(Profile("patterns"), Steering(), each).weights for each in (True, False))
    assert {entry.needs for _, entry in WRITTEN} == {"", "passes", "kernels"}
    assert {needs[name] for name, weight in screened.items() if not weight} == {"kernels"}
    assert compiled["long_reduction"] == compiled["thin_product"] > compiled["views_that_cancel"] > 0


def test_an_option_comes_from_the_operator_s_schema():
    seen = set()
    for seed in range(60):
        block = parse("a = torch.nn.functional.conv2d(given(1, 2, 6, 6), given(3, 2, 2, 2), None, 2)", "float32")
        misses.option(block, RandomChoices(seed))
        written(block)
        seen |= {keyword.arg for node in ast.walk(block.body[0]) for keyword in getattr(node, "keywords", ())}
    assert seen == {"padding", "dilation"}
