from __future__ import annotations

import pytest

from fuzz.generate.choices import RandomChoices
from fuzz.generate.profile import Profile
from fuzz.generate.programs import Generated, generate


@pytest.fixture(scope="session")
def programs() -> list[Generated]:
    """The first programs of the default profile."""
    return [generate(RandomChoices(seed), Profile()) for seed in range(2400)]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """The programs take long to generate, so one process runs all the tests that read them."""
    for item in items:
        if "programs" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.xdist_group("programs"))
