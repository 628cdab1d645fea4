"""The public Python API, for testing a `torch.compile` backend from one's own test suite.

These names are all of it; the packages `fuzz` and `harness` are internal. Importing this loads neither torch nor
Hypothesis. Cases run in the calling process, so a backend that crashes takes the test run with it.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

__all__ = ["Case", "assert_agrees", "cases", "check"]


@dataclass(frozen=True)
class Case:
    """The text of a case file."""

    source: str

    def __repr__(self) -> str:
        return f"Case({self.source!r})"


def cases(
    *,
    families: Sequence[str] = (),
    operators: Sequence[str] = (),
    dtypes: Sequence[str] = (),
    sizes: Sequence[int] = (),
    weights: Mapping[str, float] | None = None,
    device: str = "cpu",
) -> SearchStrategy[Case]:
    """A Hypothesis strategy for generated cases. The arguments narrow the grammar, as in the config file."""
    from eagerdiff._strategy import strategy
    from fuzz.generate.profile import Profile

    narrowed = tuple(families), tuple(operators), tuple(dtypes), tuple(sizes), dict(weights or {})
    return strategy(Profile("compile", *narrowed, device=device))


def check(
    case: Case | str, backend: str | Callable[..., Any], *, strict: bool = False, device: str = "cpu"
) -> dict[str, Any]:
    """The verdict on a case or its text, with the keys of one row of `fuzz check --json`, less `case`."""
    from eagerdiff._checking import judge

    return judge(getattr(case, "source", str(case)), backend, strict, device)[1].to_json()


def assert_agrees(
    case: Case | str, backend: str | Callable[..., Any], *, strict: bool = False, device: str = "cpu"
) -> None:
    """Raises `AssertionError`, with a reduced case, if the backend differs from eager where the rungs below do not."""
    from eagerdiff._checking import complaint

    __tracebackhide__ = True
    if text := complaint(getattr(case, "source", str(case)), backend, strict, device):
        raise AssertionError(text)
