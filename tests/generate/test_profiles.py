"""Generation is repeatable, leaves torch as it was, and obeys its profile."""

from __future__ import annotations

import os
import subprocess
import sys

import pytest
import torch

from fuzz.generate import eager
from fuzz.generate.choices import RandomChoices
from fuzz.generate.profile import DIALECTS, DTYPES, FAMILIES, Profile
from fuzz.generate.programs import Generated, generate, validate
from harness.errors import UserError


def sample(profile: Profile, count: int = 25) -> list[Generated]:
    return [generate(RandomChoices(seed), profile) for seed in range(count)]


def test_another_process_in_another_order_gives_the_same_programs(programs: list[Generated]) -> None:
    script = (
        "from fuzz.generate.choices import RandomChoices; from fuzz.generate.profile import Profile\n"
        "from fuzz.generate.programs import generate\n"
        "print(''.join([generate(RandomChoices(n), Profile()).source for n in reversed(range(100))][::-1]), end='')"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "123", "PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True, check=True)
    assert done.stdout == "".join(program.source for program in programs[:100])


def test_global_state_neither_matters_nor_changes() -> None:
    profile = Profile(families=("random", "module", "autograd"))
    expected = sample(profile)
    torch.manual_seed(77)
    state = torch.get_rng_state()
    with torch.no_grad():
        assert sample(profile) == expected
        assert not torch.is_grad_enabled()
    assert torch.equal(torch.get_rng_state(), state)


@pytest.mark.parametrize("family", FAMILIES)
def test_one_family_is_enough(family: str) -> None:
    for program in sample(Profile(families=(family,)), 4):
        assert {feature for feature in program.features if feature.startswith("family:")} == {f"family:{family}"}


@pytest.mark.parametrize("dialect", DIALECTS)
@pytest.mark.parametrize("dtype", DTYPES)
def test_one_dtype_is_enough(dtype: str, dialect: str) -> None:
    features = {feature for program in sample(Profile(dialect, dtypes=(dtype,)), 4) for feature in program.features}
    assert {feature for feature in features if feature.startswith("dtype:")} - {"dtype:bool"} <= {f"dtype:{dtype}"}
    assert f"dtype:{dtype}" in features


def test_operators_sizes_and_length() -> None:
    for program in sample(Profile(operators=("sin",), sizes=(9,), statements=(3, 3))):
        case = eager.load(program.source)
        assert program.source.count(".sin()") == 3
        assert set(case["make_inputs"]()[0].shape) <= {9}


def test_weights_shift_the_mix() -> None:
    programs = sample(Profile(weights={"write": 0, "erf": 5000}), 60)
    assert not any("family:write" in program.features for program in programs)
    assert sum("op:erf" in program.features for program in programs) > 20


@pytest.mark.parametrize(
    ("profile", "message"),
    [
        (Profile(families=("reductions",)), "Did you mean 'reduction'"),
        (Profile(operators=("unbnd",)), "Did you mean 'unbind'"),
        (Profile(dtypes=("flaot32",)), "Did you mean 'float32'"),
        (Profile(weights={"veiw": 2}), "Did you mean 'view'"),
        (Profile(weights={"view": -1}), "zero or more"),
        (Profile(dialect="jit"), "Unknown dialect"),
        (Profile(sizes=(-1,)), "A size must be"),
        (Profile(statements=(5, 2)), "statements must be"),
        (Profile(device="nowhere"), "cannot use the device"),
        (Profile(families=("linalg",), dtypes=("bool",)), "No program can be built"),
        (Profile(dialect="script", families=("transform",)), "No program can be built"),
    ],
)
def test_a_bad_profile_is_the_users_error(profile: Profile, message: str) -> None:
    with pytest.raises(UserError, match=message):
        validate(profile)
