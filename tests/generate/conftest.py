from __future__ import annotations

import pytest

from fuzz.generate.choices import RandomChoices
from fuzz.generate.profile import Profile
from fuzz.generate.programs import Generated, generate


@pytest.fixture(scope="session")
def programs() -> list[Generated]:
    """The first programs of the default profile."""
    return [generate(RandomChoices(seed), Profile()) for seed in range(2400)]
