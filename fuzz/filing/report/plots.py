"""The geometry of a curve over time, for the template to draw as SVG."""

from __future__ import annotations

import math
from dataclasses import dataclass

LEFT, RIGHT, TOP, BOTTOM = 52, 345, 10, 135
MAX_POINTS = 400


@dataclass(frozen=True)
class Plot:
    title: str
    last: float
    points: str
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]


def plot(title: str, seconds: list[float], values: list[float]) -> Plot:
    """A step curve, since a count is known only where it was sampled."""
    span = max(*seconds, 1)
    unit, size = ("h", 3600) if span > 7200 else ("min", 60) if span > 150 else ("s", 1)
    step = _round_step(max(*values, 1))
    top = step * math.ceil(max(*values, 1) / step)

    def x(time: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * time / span, 1)

    def y(value: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * value / top, 1)

    samples = list(zip(seconds, values, strict=True))
    points, level = [], y(values[0])
    for time, value in [*samples[: -1 : math.ceil(len(samples) / MAX_POINTS)], samples[-1]]:
        points.append(f"{x(time)},{level} {x(time)},{y(value)}")
        level = y(value)
    interval = _round_step(span / size)
    return Plot(
        title=title,
        last=values[-1],
        points=" ".join(points),
        x_ticks=[(x(tick * size), f"{tick} {unit}") for tick in range(0, int(span / size) + 1, interval)],
        y_ticks=[(y(tick), f"{tick:,}") for tick in range(0, top + 1, step)],
    )


def _round_step(extent: float) -> int:
    """The smallest of 1, 2, 5, 10, 20... that crosses `extent` in at most five steps."""
    scale: int = 10 ** max(0, math.floor(math.log10(extent / 5)))
    return next(factor * scale for factor in (1, 2, 5, 10, 20) if factor * scale * 5 >= extent)
