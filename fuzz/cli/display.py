"""What a person sees of a run: live progress on a terminal, and plain lines anywhere else."""

from __future__ import annotations

import datetime
import itertools
from collections.abc import Iterator
from typing import Any

from rich.console import Console
from rich.live import Live
from rich.text import Text

from fuzz.campaign.options import Options
from fuzz.campaign.state import Progress
from fuzz.campaign.tally import Tally
from fuzz.campaign.tasks import Prepared
from fuzz.cases.printable import one_line
from fuzz.cli.columns import columns
from fuzz.filing.report.summary import COUNTS
from fuzz.store.finding import Finding

_LINE_SECONDS = 30.0
_MARKS = {True: "a regression", False: "already on the baseline", None: "the baseline cannot run it"}
_ROWS = 40  # of aimed lines; beyond that, one for each function


class Display:
    """The command line's `Listener`. Close it to take the live progress off the terminal."""

    def __init__(self, options: Options, to_stderr: bool) -> None:
        self._options = options
        self._console = Console(stderr=to_stderr, soft_wrap=True, highlight=False, markup=False, emoji=False)
        self._live = Live(console=self._console, transient=True, refresh_per_second=4)
        self._said: set[str] = set()
        self._warnings: list[str] = []
        self._next_line = _LINE_SECONDS
        self._limit = f" of {_clock(options.seconds)}" if options.seconds is not None else ""
        self._say(f"seed {options.seed}")

    def close(self) -> None:
        self._live.stop()

    def prepared(self, prepared: Prepared) -> None:
        options = self._options
        where = f"the cluster at {options.scheduler}" if options.scheduler else _counted(options.jobs, "worker")
        self._say(f"torch {prepared.torch} on {options.device}, {where}, {options.engine} engine; self-test passed")
        self._say(f"targets: {', '.join(prepared.targets)}")
        if aim := options.aim:
            lines = sum(map(len, aim.lines.values()))
            parts = [f"{_counted(lines, 'line')} in {_counted(len(aim.lines), 'file')}"] * bool(lines)
            self._say(f"aim: {', '.join([*aim.operators, *parts])}")
        if options.baseline:
            self._say(f"baseline: {options.baseline.python}, with torch {options.baseline.version}")
        for target, reason in prepared.missing.items():
            self.notice(f"Skipping {target}: {reason}.")

    def notice(self, text: str) -> None:
        """Said once, however often it is asked for."""
        if text not in self._said:
            self._said.add(text)
            self._say(text, "yellow")

    def warning(self, text: str) -> None:
        """Said now, and again in the summary."""
        self._warnings.append(text)
        self._say(text, "yellow")

    def finding(self, finding: Finding, row: dict[str, Any]) -> None:
        mark = f" ({_MARKS[row['regression']]})" if "regression" in row else ""
        style = "bold red" if row.get("regression", row["new"]) else "dim"
        self._say(f"{'NEW  ' if row['new'] else 'known'} {finding.id}: {one_line(finding.title)}{mark}", style)

    def progress(self, tally: Tally, pending: int) -> None:
        new = sum(row["new"] for row in tally.findings.values())
        line = (
            f"{_clock(tally.wall_seconds)}{self._limit}  {_counted(tally.programs, 'program')}  "
            f"{new} new and {len(tally.findings) - new} known findings  {pending} to reduce"
        )
        if self._console.is_terminal:
            self._live.start()
            self._live.update(Text.from_ansi(f"\n{line}\n{_table(tally.targets)}"))
        elif tally.wall_seconds >= self._next_line:
            self._next_line = tally.wall_seconds + _LINE_SECONDS
            self._say(line)

    def summary(self, summary: dict[str, Any], progress: Progress) -> None:
        self.close()
        new = sum(row["new"] for row in summary["findings"])
        spent = f"{_clock(summary['wall_seconds'])} ({summary['cpu_seconds']:,.0f} CPU-seconds)"
        self._say(f"\n{_counted(summary['programs'], 'program')} in {spent}, seed {summary['seed']}\n")
        self._console.print(Text.from_ansi(_table(summary["targets"])))
        self._say("")
        if summary["screened"]:
            self._say(f"Checked on Inductor's graph passes alone: {summary['screened']:,}")
        accepted = {name: row["count"] for name, row in summary["accepted"].items()}
        for label, counts in (
            ("Accepted", accepted),
            ("Inconclusive", summary["inconclusive"]),
            ("Intended, unspecified or eager's fault (see `fuzz show`)", summary["dismissed"]),
            ("Dropped", summary["dropped"]),
        ):
            if counts:
                ranked = sorted(counts.items(), key=lambda item: -item[1])
                self._say(f"{label}: " + ", ".join(f"{name} ({count:,})" for name, count in ranked))
        for target, row in summary["targets"].items():
            if not row["operators"] and not row["diverge"] and (row["checked"] or "aim" not in summary):
                self._say(f"Nothing ran compiled on {target}, so this run says nothing about it.", "yellow")
        if summary["internal_errors"]:
            self._say(
                f"Errors in eagerdiff itself: {summary['internal_errors']}; see errors.log in the state folder.",
                "yellow",
            )
        if "aim" in summary:
            self._aim(summary["aim"], summary["programs"])
        for text in self._warnings:
            self._say(text, "yellow")
        known = len(summary["findings"]) - new
        self._say(f"{_counted(new, 'new finding')} and {known} known, in {progress.options.findings}", "bold")
        if "baseline" in summary:
            self._regressions(summary)
        if summary["pending"]:
            self._say(f"{_counted(summary['pending'], 'divergence')} not yet reduced: the next run starts with them.")
        if not progress.finished:
            self._say("Stopped early. `fuzz run --resume` goes on from here.")

    def _aim(self, aim: dict[str, Any], programs: int) -> None:
        self._say(f"\n{aim['programs']:,} of {_counted(programs, 'program')} ran what the run is aimed at.")
        rows = [(name, "", f"{count:,}") for name, count in aim["operators"].items()]
        ran = [line for line in aim["lines"] if line["programs"]]
        by = "programs" if len(list(_stretches(ran, "programs"))) <= _ROWS else "function"
        for (file, function, _), lines in _stretches(aim["lines"] if by == "programs" else ran, by):
            counts = dict.fromkeys(f"{pick(line['programs'] for line in lines):,}" for pick in (min, max))
            rows += [(f"{file}:{function}", _span(lines), " to ".join(counts))] * bool(lines[0]["programs"])
        if rows:
            self._console.print(Text.from_ansi(columns(("AIM", "LINES", "PROGRAMS"), rows)))
        unreached: dict[str, list[str]] = {}
        for (file, _, count), lines in _stretches(aim["lines"], "programs"):
            unreached.setdefault(file, []).extend([_span(lines)] * (not count))
        for file, spans in unreached.items():
            if spans:
                self._say(f"No program ran {file}: {', '.join(spans)}", "yellow")
        if early := sum(line["at_start"] and not line["programs"] for line in aim["lines"]):
            self._say(f"Of those lines, {early:,} ran as the compiler started, so programs may depend on them.")
        self._say("")

    def _regressions(self, summary: dict[str, Any]) -> None:
        ids = {mark: [row["id"] for row in summary["findings"] if row["regression"] is mark] for mark in _MARKS}
        named = f": {', '.join(ids[True])}" * bool(ids[True])
        self._say(f"{_counted(len(ids[True]), 'regression')}{named}", "bold red" if ids[True] else "bold")
        if ids[False]:
            self._say(f"Already on the baseline: {len(ids[False]):,}")
        if ids[None]:
            self._say(f"The baseline cannot run: {', '.join(ids[None])}", "yellow")
        if (left := summary["baseline"]["unreduced"] + summary["baseline"]["uncompared"]) and not ids[True]:
            self._say(f"{_counted(left, 'divergence')} may still be a regression. Run for longer.", "yellow")

    def _say(self, text: str, style: str = "") -> None:
        self._console.print(text, style=style or None)


def _stretches(lines: list[dict[str, Any]], by: str) -> Iterator[tuple[tuple[str, str, Any], list[dict[str, Any]]]]:
    """Aimed lines in a row that have one function, and one value of this key."""
    for key, stretch in itertools.groupby(lines, lambda line: (line["file"], line["function"], line[by])):
        yield key, list(stretch)


def _span(lines: list[dict[str, Any]]) -> str:
    return "-".join(dict.fromkeys(str(line["line"]) for line in (lines[0], lines[-1])))


def _table(targets: dict[str, dict[str, int]]) -> str:
    rows = [(name, *(f"{row[column]:,}" for column in COUNTS)) for name, row in targets.items()]
    return columns(("TARGET", *(column.upper() for column in COUNTS)), rows)


def _clock(seconds: float) -> str:
    return str(datetime.timedelta(seconds=round(seconds)))


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
