"""Divides a timed run between checking new programs and working off the backlog."""

from __future__ import annotations

from fuzz.campaign.backlog import Thrift
from fuzz.campaign.tally import EXPLAINING, Tally
from fuzz.generate.profile import PYTHON
from harness.targets import DECLARED

# A run meets the common bugs at once, so at first the backlog is worth the most. Later it is mostly repeats.
OPENING_SECONDS = 1500.0
_OPENING_SHARE, _LATER_SHARE, _BARREN_SHARE = 0.3, 0.77, 0.3
_SOME_WASTE, _MUCH_WASTE, _MOST_WASTE, _GRACE_SECONDS = 0.04, 0.055, 0.083, 15.0
_PYTHON_WASTE = 0.04  # it counts towards the others too, and must leave them half
_CLOSING_PART, _CLOSING_SECONDS = 0.15, 90.0
_EXPLAINING_SHARE, _FREE_EXPLAINING = 0.12, 60.0
_WAITING_PART, _WAITING_SECONDS = 0.3, 120.0
_HOUR = 3600.0
_ASIDE_FROM, _ASIDE_SHARE, _ASIDE_PART, _LEAST_BUDGET = 0.8, 0.05, 0.03, 8.0
_LEAST_PATIENCE, _PATIENT_SECONDS = 1 / 3, 1.5 * _HOUR
OVERTIME = 60.0  # seconds, for a first regression that is under way when the time is up


def _closing(seconds: float) -> float:
    """How long before its end a run puts the backlog first. The longer the run, the more can have piled up."""
    return min(_CLOSING_PART * seconds, _CLOSING_SECONDS) + _CLOSING_PART * max(0.0, seconds - _HOUR)


def thrift(tally: Tally, seconds: float | None) -> Thrift:
    """The more has been reduced in vain, the fewer divergences are worth their turn."""
    if seconds is None or tally.barren_seconds <= _SOME_WASTE * tally.cpu_seconds:
        return Thrift.NONE
    excess = tally.barren_seconds - _MUCH_WASTE * tally.cpu_seconds
    if excess > 2 * _GRACE_SECONDS and seconds <= _HOUR:
        is_spent = tally.barren_seconds > _MOST_WASTE * tally.cpu_seconds + 2 * _GRACE_SECONDS
        return Thrift.SURE if is_spent else Thrift.UNTRIED
    return Thrift.GRAVE if excess > _GRACE_SECONDS else Thrift.PROMISING


def spared(tally: Tally) -> tuple[str, ...]:
    """A case about Python is reduced in a tenth of the time of others, so what they waste must not hold it up."""
    return (PYTHON,) * (tally.barren_python_seconds <= _PYTHON_WASTE * tally.cpu_seconds + _GRACE_SECONDS)


def may_explain(tally: Tally, target: str) -> bool:
    """A finding that is stored meanwhile can be explained later, with `fuzz explain --record`."""
    if target not in DECLARED:
        return True  # nothing is known of a user's backend, and each cure spares it duplicates
    return tally.cpu.get(EXPLAINING, 0.0) <= _EXPLAINING_SHARE * tally.cpu_seconds + _FREE_EXPLAINING


def may_turn_aside(tally: Tally, seconds: float | None) -> bool:
    """To an old bug, or one that does not run the aim. Each can take long, so they wait for the answer or the end."""
    if seconds is None:
        return True
    is_due = tally.regressions or tally.wall_seconds > _ASIDE_FROM * seconds
    return bool(is_due) and tally.aside_seconds < _ASIDE_SHARE * tally.cpu_seconds


def budget(tally: Tally, seconds: float, aside: bool) -> float:
    """For a reduction in the check of a patch, whose answer is due at the end of this very run."""
    return max(_LEAST_BUDGET, _ASIDE_PART * seconds if aside else (seconds - tally.wall_seconds) / 5)


def patience(seconds: float | None) -> float:
    """The part of `reduce_seconds` that a reduction gets. A few slow cases would take a quarter of a half hour."""
    return 1.0 if seconds is None else min(1.0, max(_LEAST_PATIENCE, seconds / _PATIENT_SECONDS))


def all_targets_are_due(tally: Tally, seconds: float | None) -> bool:
    """A target that is slow to start waits for the others' first bugs, but no run should end without it."""
    return seconds is not None and tally.wall_seconds > min(_WAITING_PART * seconds, _WAITING_SECONDS)


def exploring_is_due(tally: Tally, seconds: float | None, under_way: bool) -> bool:
    """Whether the next free lane should explore although divergences wait. `under_way` if another lane explores."""
    if seconds is None or seconds - tally.wall_seconds < _closing(seconds):
        return False
    exploring = tally.exploring_seconds
    turn = next((point for point in tally.timeline if point["seconds"] >= OPENING_SECONDS), None)
    if turn is None:
        return not under_way and exploring < _OPENING_SHARE * (
            exploring + tally.cpu.get("reducing", 0.0) + tally.comparing_seconds
        )
    if seconds > _HOUR:  # a long run has programs enough, so only the reductions that come to nothing are rationed
        return tally.barren_seconds > _BARREN_SHARE * tally.cpu_seconds
    return exploring - turn["exploring_seconds"] < _LATER_SHARE * (tally.cpu_seconds - turn["cpu_seconds"])
