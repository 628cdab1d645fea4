from __future__ import annotations

import pytest

from fuzz.choices import RandomChoices
from fuzz.grammar.generate import Generated, generate
from fuzz.profile import Profile


@pytest.fixture(scope="session")
def programs() -> list[Generated]:
    """The first programs of the default profile."""
    return [generate(RandomChoices(seed), Profile()) for seed in range(2400)]
