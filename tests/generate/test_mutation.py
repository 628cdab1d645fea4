from __future__ import annotations

from pathlib import Path

import pytest

from fuzz.generate import eager
from fuzz.generate.choices import RandomChoices
from fuzz.generate.mutation import mutate
from fuzz.generate.profile import Profile
from fuzz.generate.programs import Generated

SEEDS = sorted((Path(__file__).parents[2] / "corpus").glob("*.py"))
RUNNING = [path for path in SEEDS if path.stem != "founding-reused-grad-outputs"]  # eager rejects that one

INDEXED = """import torch
def program(x, index):
    x[index] = x[:2] * 2
    y = x.floor()
    return y
def make_inputs():
    return torch.tensor([0.5, 1.5, 2.5]), torch.tensor([2, 0])
"""


def run(source: str) -> list[object]:
    case = eager.load(source)
    inputs = case["make_inputs"]()
    result = case["drive"](case["program"], inputs) if "drive" in case else case["program"](*inputs)
    return list(eager.tensors([result, inputs]))


@pytest.mark.parametrize("path", RUNNING, ids=lambda path: path.stem)
def test_each_seed_runs_and_has_neighbours_that_run(path: Path) -> None:
    source = path.read_text()
    assert run(source)
    mutants = [mutate(source, RandomChoices(seed), Profile(), None) for seed in range(6)]
    found = {mutant.source for mutant in mutants if mutant}
    assert len(found) >= 3
    assert all(map(run, found))


def test_all_four_mutations_happen_and_repeat(programs: list[Generated]) -> None:
    features: set[str] = set()
    for seed, (parent, donor) in enumerate(zip(programs[:100], programs[100:200], strict=True)):
        mutant = mutate(parent.source, RandomChoices(seed), Profile(), donor.source)
        if seed < 15:
            assert mutant == mutate(parent.source, RandomChoices(seed), Profile(), donor.source)
        if mutant:
            assert run(mutant.source)
            features |= mutant.features
    assert features >= {"mutation:insert", "mutation:replace", "mutation:splice", "mutation:recall"}


def test_nothing_comes_before_statements_that_rely_on_their_values() -> None:
    mutants = [mutate(INDEXED, RandomChoices(seed), Profile(), INDEXED) for seed in range(40)]
    sources = [mutant.source for mutant in mutants if mutant]
    assert len(sources) > 30
    for source in sources:
        assert "def program(x, index):\n    x[index] = x[:2] * 2\n" in source
        assert "other_index" not in source


@pytest.mark.parametrize("source", ["", "def (", "program = len", "def program(x):\n    return x\n"])
def test_a_file_that_is_no_case_has_no_neighbour(source: str) -> None:
    assert mutate(source, RandomChoices(0), Profile(), None) is None
