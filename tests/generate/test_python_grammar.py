"""The grammar of Python: every rule can be written, and what it writes is valid, specified and self-contained."""

import ast
import contextlib
import random
import re

import pytest
import torch

from fuzz.campaign.corpus import dialect_of
from fuzz.cases import trial, unspecified
from fuzz.generate import eager
from fuzz.generate.choices import RandomChoices
from fuzz.generate.eager import Rejected
from fuzz.generate.profile import PYTHON_FAMILY, Profile
from fuzz.generate.programs import generate
from fuzz.generate.python import library, programs, rehearsal
from fuzz.generate.python.writer import Theme, Writer
from harness import case
from harness.observe import modes

PYTHON = Profile("python")
pytestmark = pytest.mark.filterwarnings("ignore::SyntaxWarning")


@pytest.fixture(scope="module")
def sources():
    return [generate(RandomChoices(seed), PYTHON).source for seed in range(40)]


def can_be_written(rule):
    theme = Theme(("global", "argument"), outside=0.4, keys="name", keep_world=False, breaks=0)
    for seed in range(60):
        with contextlib.suppress(Rejected):
            rule.write(Writer(RandomChoices(seed), theme, "torch.ones(3)", lambda writer: writer.write("$a = 1")))
            return True
    return False


def test_every_phrase_and_every_named_method_of_a_container_can_be_written():
    containers = ("list", "dict", "set", "deque", "OrderedDict", "tuple")
    rules = [r for r in programs.rules() if "/" in r.name or (r.group in containers and "__" not in r.name)]
    with eager.isolated("cpu"), torch.compiler.set_stance("force_eager"):
        assert [rule.name for rule in rules if not can_be_written(rule)] == []


def test_the_interpreter_supplies_methods_and_keywords():
    assert {call.member for call in library.calls()["list"]} >= {name for name in dir(list) if name[0] != "_"}
    phrases = {library.Call("OrderedDict", "move_to_end").phrase(RandomChoices(seed)) for seed in range(20)}
    assert any("last=$bool" in phrase for phrase in phrases)


def test_a_seed_gives_one_program_and_leaves_no_trace(sources):
    before = modes.read(), random.getstate()
    assert generate(RandomChoices(7), PYTHON).source == sources[7]
    assert (modes.read(), random.getstate()) == before


def test_the_programs_run_and_rely_on_nothing_unspecified(sources):
    for source in sources:
        eager.rehearse(source) if "def drive" in source else None
        assert list(unspecified.found_in(trial.run(source))) == []


def test_callers_change_what_the_program_answers_and_go_back(sources):
    counts = []
    for source in sources:
        if drive := case.function(case.parse(source), "drive"):
            with torch.compiler.set_stance("force_eager"), rehearsal.loaded([source]) as loaded:
                answers = list(map(rehearsal.fingerprint, loaded["drive"](loaded["program"], loaded["make_inputs"]())))
            assert any(answer != answers[0] for answer in answers)
            calls = len(re.findall(r"= run\(", ast.unparse(drive)))
            counts.append((calls, answers[-1] == answers[0], "cache_size_limit" in source))
    assert all(3 <= calls <= 6 for calls, _, compiles_once in counts if not compiles_once)
    assert sum(went_back for _, went_back, _ in counts) > 0.7 * len(counts) > 5


@pytest.mark.parametrize(
    ("profile", "is_python"),
    [
        (Profile(families=("python",)), True),
        (Profile("python", families=("python", "view")), True),
        (Profile("python", families=("view",)), False),
        (Profile("python", dtypes=("float16",)), False),
        (Profile("python", weights={"python": 0}), False),
        (Profile(), False),
    ],
)
def test_a_config_names_it_as_one_family(profile, is_python):
    assert (PYTHON_FAMILY in generate(RandomChoices(0), profile).features) is is_python


def test_dynamo_gets_most_of_it_and_a_backend_none():
    def share(*targets):
        return [dialect_of(index, targets) for index in range(16)].count("python")

    assert (share("dynamo"), share("dynamo", "inductor"), share("inductor"), share("my:backend")) == (15, 4, 0, 0)
