"""What the report plots of a run's timeline: does it still find bugs, keep its pace, and stay within its memory?"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from fuzz.filing.report.plots import Plot, plot

Timeline = Sequence[Mapping[str, float]]

_WINDOWS, _LEAST_CPU_SECONDS = 12, 20.0


def curves(timeline: Timeline) -> Iterator[Plot]:
    """One that the run did not record is left out."""

    def recorded(key: str, title: str, even_if_zero: bool = False) -> Iterator[Plot]:
        values = [point.get(key, 0) for point in timeline]
        if values and (even_if_zero or any(values)):
            yield plot(title, [point.get("seconds", 0) for point in timeline], values)

    yield from recorded("findings", "Findings", even_if_zero=True)
    yield from recorded("new_findings", "New findings")
    yield from recorded("coverage", "Compiler coverage")
    yield from recorded("programs", "Programs")
    if paces := pace(timeline):
        paces.append((timeline[-1].get("seconds", 0), paces[-1][1]))
        yield plot("Programs a CPU-minute", [start for start, _ in paces], [rate for _, rate in paces])
    yield from recorded("megabytes", "Megabytes of memory")


def pace(timeline: Timeline) -> list[tuple[float, float]]:
    """The second at which each window starts, and its programs a CPU-minute. Other work on the machine is no drag."""
    points = [(p.get("seconds", 0), p["cpu_seconds"], p.get("programs", 0)) for p in timeline if "cpu_seconds" in p]
    if not points:
        return []
    width = max(_LEAST_CPU_SECONDS, (points[-1][1] - points[0][1]) / _WINDOWS)
    paces, (start, cpu_before, programs_before) = [], points[0]
    for point in points:
        _, cpu, programs = point
        if cpu - cpu_before >= (width / 2 if point is points[-1] else width):
            paces.append((start, 60 * (programs - programs_before) / (cpu - cpu_before)))
            start, cpu_before, programs_before = point
    return paces
