"""What an aim names, and how the guide learns. Nothing is compiled."""

import random
import shutil
import subprocess
from collections import Counter

import pytest

from fuzz.campaign.aiming import aim, operators, points
from fuzz.campaign.aiming.arms import Arms
from fuzz.campaign.aiming.guide import Guide
from fuzz.campaign.aiming.odds import Odds
from fuzz.campaign.aiming.points import Point
from fuzz.campaign.recipes import Made
from fuzz.campaign.shares import Arm
from fuzz.generate import lexicon
from fuzz.generate.choices import RandomChoices
from fuzz.generate.mutation.showing import with_metadata
from fuzz.generate.profile import Profile
from fuzz.generate.programs import generate
from harness.blame import source
from harness.errors import UserError

DECOMPOSITIONS = "torch/_decomp/decompositions.py"
OLD = """\
SCALE = 2


def first(x):
    # a comment
    y = x + 1
    if y:
        y += 2
    y += 3
    return y


class Pass:
    def run(self, x):
        def inner(z):
            return z * SCALE

        return inner(
            x,
        )
"""
needs_git = pytest.mark.skipif(not shutil.which("git"), reason="needs git")


def functions(resolved):
    return {
        (file, source.holding(file, line).function.name) for file, lines in resolved.lines.items() for line in lines
    }


@pytest.fixture
def repository(tmp_path, monkeypatch):
    """A backend's, with the package in `src`. Gives a function that runs a command there."""
    (tmp_path / "src" / "mine").mkdir(parents=True)
    (tmp_path / "src" / "mine" / "__init__.py").touch()
    (tmp_path / "src" / "mine" / "passes.py").write_text(OLD)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path / "src")
    for cached in (source.root_of, source.definitions, operators.text_of):
        cached.cache_clear()

    def run(command):
        git = 'git() { command git -c user.name=a -c user.email=a@example.com -c core.autocrlf=false "$@"; }'
        return subprocess.run(f"{git}; {command}", shell=True, capture_output=True).stdout

    run("cp -r src old; git init; git add src; git commit -m first")
    return run


def aimed_lines(tmp_path, diff):
    (tmp_path / "pr.diff").write_bytes(diff)
    resolved = aim.resolve(["pr.diff"], ["mine:backend"])
    return resolved.lines["mine/passes.py"], resolved.notices


@pytest.mark.parametrize(
    "name", ["softplus", "F.softplus", "aten.softplus_backward", "aten::softplus_backward.default"]
)
def test_an_operator_is_aimed_at_with_the_code_of_its_backward(name):
    resolved = aim.resolve([name], [])
    assert "softplus_backward" in resolved.operators
    assert (DECOMPOSITIONS, "softplus_backward") in functions(resolved)


def test_a_function_goes_by_its_own_name_and_its_class_s(repository):
    for name, lines in {"inner": (16,), "run": (16, 18), "Pass.run.inner": (16,), "Pass": (16, 18)}.items():
        assert aim.resolve([f"src/mine/passes.py:{name}"], ["mine:backend"]).lines == {"mine/passes.py": lines}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("softpluss", "Did you mean 'softplus'"),
        ("decompositions.py", f"Did you mean '{DECOMPOSITIONS}'"),
        ("torch._decomp.decompositions:tanh", f"Did you mean '{DECOMPOSITIONS}:tanh'"),
        (f"{DECOMPOSITIONS}:softplus_backwards", "Did you mean 'softplus_backward'"),
        ("gone.diff", "no operator or file"),
        (".", "is a folder"),
        ("/dev/null", "the diff is empty"),
        ("/dev/zero", "larger than the limit of 64 MiB"),
    ],
)
def test_an_aim_that_matches_nothing_is_refused_before_the_run(fuzz, tmp_path, text, said):
    refused = fuzz("run", "--aim", text)
    assert refused.exit_code == 2 and said in refused.stderr
    assert not (tmp_path / ".fuzz").exists()


@needs_git
@pytest.mark.parametrize(
    "command",
    [
        "git diff HEAD~",
        "git diff -U0 --no-prefix HEAD~",
        "git show --stat -p --color=always",
        "git format-patch --stdout -1",
        "git diff HEAD~ | sed 's/$/\\r/'",
        "diff -ruN old src",
        "diff -u old/mine/passes.py src/mine/passes.py",
    ],
)
def test_a_diff_aims_at_its_changed_statements_and_at_what_follows_a_deletion(repository, tmp_path, command):
    new = OLD.replace("x + 1", "x - 1").replace("    y += 3\n", "").replace("    x,", "    -x,")
    (tmp_path / "src/mine/passes.py").write_text(new.replace("a comment", "another"))
    (tmp_path / "src/mine/kernel.cpp").write_bytes(b"// caf\xe9")
    (tmp_path / "src/mine/table.bin").write_bytes(bytes(range(9)))
    repository("git add src; git commit -m 'Change it\n\n- a list\n+ and more'")
    lines, notices = aimed_lines(tmp_path, repository(command))
    assert lines == (6, 9, 17)
    assert ["kernel.cpp" in notice for notice in notices] == [True] * ("passes.py" not in command)


@needs_git
def test_a_diff_is_found_where_the_code_has_moved_and_missed_where_it_is_not_applied(repository, tmp_path):
    path = tmp_path / "src/mine/passes.py"
    path.write_text(new := OLD.replace("y += 2", "y += 5"))
    diff = repository("git diff")
    path.write_text("\n" * 30 + new)
    assert aimed_lines(tmp_path, diff) == ((38,), ())
    path.write_text(OLD)
    source.definitions.cache_clear()
    lines, (notice,) = aimed_lines(tmp_path, diff)
    assert lines == (8,) and "does not have all of pr.diff" in notice


@needs_git
def test_a_changed_constant_aims_at_its_readers_and_a_comment_at_nothing(repository, tmp_path):
    (tmp_path / "src/mine/passes.py").write_text(OLD.replace("a comment", "another"))
    with pytest.raises(UserError, match="changes no Python code"):
        aimed_lines(tmp_path, repository("git diff"))
    (tmp_path / "src/mine/passes.py").write_text(OLD.replace("SCALE = 2", "SCALE = 3"))
    assert aimed_lines(tmp_path, repository("git diff"))[0] == (16,)


def test_the_rule_that_reaches_a_point_is_learnt_though_words_favour_another():
    odds = Odds({f"op:{number}": frozenset({f"word{number}"}) for number in range(40)})
    point, coins, drawn = Point("key", 1, {"word3": 1.0}), random.Random(0), []
    for _ in range(120):
        drawn.append(rules := odds.draw(point, 2, coins))
        rules += (f"op:{coins.randrange(40)}", f"op:{coins.randrange(40)}")
        odds.learn(rules, [point] * ("op:7" in rules), diverged=False)
    assert "op:3" in drawn[0]
    assert Counter(rule for rules in drawn[-30:] for rule in rules).most_common(1)[0][0] == "op:7"


def test_time_goes_to_the_dialect_that_reaches_the_aim_on_a_target_that_shows_its_values():
    aimed = points.points_of(aim.resolve([f"{DECOMPOSITIONS}:softplus_backward"], []))
    guide = Guide(aimed, Arms(aimed, ["aot_eager", "aot_eager_decomp_partition"], lambda dialect: True), [])
    batches, mutants = Counter(), 0
    for number in range(60):
        arm, size = guide.choose()
        if not size:
            guide.scouted(arm.blocks, {})
            continue
        for recipe in [guide.recipe(arm, f"{number}/{index}") for index in range(size)]:
            mutants += bool(recipe.detours)
            guide.learn(arm, recipe, Made("", frozenset(), ""), aimed * (arm.blocks == "operators"), False)
        guide.arms.charge(arm, 2.0)
        batches[arm.target, arm.blocks] += 1
    assert batches["aot_eager_decomp_partition", "operators"] > 0.7 * batches.total()
    assert mutants and "aot_eager" not in dict(batches.keys())


def test_a_rule_that_fails_on_the_screen_keeps_its_chance_with_kernels():
    aimed = points.points_of(aim.resolve(["torch/_inductor/fx_passes/post_grad.py:cat_slice_cat"], []))
    guide = Guide(aimed, Arms(aimed, ["inductor"], lambda dialect: True), [])
    guide.scouted("patterns", {"op:right": frozenset(["cat_slice_cat"]), "op:other": frozenset(["softmax"])})
    screen, kernels = Arm("inductor", "patterns", True), Arm("inductor", "patterns")
    for number in range(200):
        recipe = guide.recipe(screen, f"0/{number}")
        guide.learn(screen, recipe, Made("", frozenset(), "patterns"), [], False)
    chosen = [sum("op:right" in guide.recipe(arm, f"1/{n}").wanted for n in range(50)) for arm in (screen, kernels)]
    assert chosen[0] < 10 and chosen[1] > 40


def test_a_guard_of_tensors_gets_second_calls_on_other_inputs():
    aimed = points.points_of(aim.resolve(["torch/_dynamo/guards.py:TENSOR_MATCH"], []))
    odds, point = Odds(lexicon.read(Profile())), next(point for point in aimed if point.line)
    asked = [odds.circumstance(point, "caller:", random.Random(seed)) for seed in range(40)]
    assert asked.count(("caller:again",)) > 10
    made = [generate(RandomChoices(seed), Profile(wanted=("caller:again",))).features for seed in range(20)]
    assert sum(any(name.startswith("caller:other_") for name in each) for each in made) > 10


def test_a_rewrite_asks_for_the_setting_that_its_check_reads():
    aimed = points.points_of(aim.resolve(["torch/_inductor/fx_passes/post_grad.py:mm_plus_mm"], []))
    odds = Odds(lexicon.read(Profile("patterns")))
    point = next(point for point in aimed if point.line)
    asked = [odds.circumstance(point, "setting:", random.Random(seed)) for seed in range(40)]
    assert asked.count(("setting:inductor.max_autotune",)) > 15


def test_a_rule_is_known_by_the_aten_operators_of_its_gradient_too():
    known = lexicon.read(Profile(operators=("relu", "sin")))
    assert "threshold_backward" in known["op:relu"] - known["op:sin"]


def test_a_program_for_a_meta_kernel_returns_the_shapes_and_dtypes_of_its_results(case):
    exec(with_metadata(case("y = x.long(); n = 2; return y, n")), scope := {})
    assert scope["program"](*scope["make_inputs"]())[-1] == [(3, "torch.int64")]
