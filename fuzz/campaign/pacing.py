"""Divides a timed run between checking new programs and working off the backlog."""

from __future__ import annotations

from fuzz.campaign.tally import Tally

# A run meets the common bugs at once, so at first the backlog is worth the most. Later it is mostly repeats.
OPENING_SECONDS = 1500.0
_OPENING_SHARE, _LATER_SHARE, _BARREN_SHARE = 0.3, 0.77, 0.3
_THRIFTY_SHARE = 0.05
_CLOSING_PART, _CLOSING_SECONDS = 0.15, 90.0
_HOUR = 3600.0


def _closing(seconds: float) -> float:
    """How long before its end a run puts the backlog first. The longer the run, the more can have piled up."""
    return min(_CLOSING_PART * seconds, _CLOSING_SECONDS) + _CLOSING_PART * max(0.0, seconds - _HOUR)


def is_thrifty(tally: Tally, seconds: float | None) -> bool:
    """Whether so much has been reduced in vain that the divergences which promise little must wait."""
    return seconds is not None and tally.barren_seconds > _THRIFTY_SHARE * tally.cpu_seconds


def exploring_is_due(tally: Tally, seconds: float | None, under_way: bool) -> bool:
    """Whether the next free lane should explore although divergences wait. `under_way` if another lane explores."""
    if seconds is None or seconds - tally.wall_seconds < _closing(seconds):
        return False
    exploring = tally.exploring_seconds
    turn = next((point for point in tally.timeline if point["seconds"] >= OPENING_SECONDS), None)
    if turn is None:
        return not under_way and exploring < _OPENING_SHARE * (exploring + tally.cpu.get("reducing", 0.0))
    if seconds > _HOUR:  # a long run has programs enough, so only the reductions that come to nothing are rationed
        return tally.barren_seconds > _BARREN_SHARE * tally.cpu_seconds
    return exploring - turn["exploring_seconds"] < _LATER_SHARE * (tally.cpu_seconds - turn["cpu_seconds"])
