"""What a person sees of a run: live progress on a terminal, and plain lines anywhere else."""

from __future__ import annotations

import datetime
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


class Display:
    """The command line's `Listener`. Close it to take the live progress off the terminal."""

    def __init__(self, options: Options, to_stderr: bool) -> None:
        self._options = options
        self._console = Console(stderr=to_stderr, soft_wrap=True, highlight=False, markup=False, emoji=False)
        self._live = Live(console=self._console, transient=True, refresh_per_second=4)
        self._said: set[str] = set()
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
        for target, reason in prepared.missing.items():
            self.notice(f"Skipping {target}: {reason}.")

    def notice(self, text: str) -> None:
        """Said once, however often it is asked for."""
        if text not in self._said:
            self._said.add(text)
            self._say(text, "yellow")

    def finding(self, finding: Finding, new: bool) -> None:
        self._say(
            f"{'NEW  ' if new else 'known'} {finding.id}: {one_line(finding.title)}", "bold red" if new else "dim"
        )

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
            ("Dropped", summary["dropped"]),
        ):
            if counts:
                ranked = sorted(counts.items(), key=lambda item: -item[1])
                self._say(f"{label}: " + ", ".join(f"{name} ({count:,})" for name, count in ranked))
        for target, row in summary["targets"].items():
            if not row["operators"] and not row["diverge"]:
                self._say(f"Nothing ran compiled on {target}, so this run says nothing about it.", "yellow")
        if summary["internal_errors"]:
            self._say(
                f"Errors in eagerdiff itself: {summary['internal_errors']}; see errors.log in the state folder.",
                "yellow",
            )
        known = len(summary["findings"]) - new
        self._say(f"{_counted(new, 'new finding')} and {known} known, in {progress.options.findings}", "bold")
        if summary["pending"]:
            self._say(f"{_counted(summary['pending'], 'divergence')} not yet reduced: the next run starts with them.")
        if not progress.finished:
            self._say("Stopped early. `fuzz run --resume` goes on from here.")

    def _say(self, text: str, style: str = "") -> None:
        self._console.print(text, style=style or None)


def _table(targets: dict[str, dict[str, int]]) -> str:
    rows = [(name, *(f"{row[column]:,}" for column in COUNTS)) for name, row in targets.items()]
    return columns(("TARGET", *(column.upper() for column in COUNTS)), rows)


def _clock(seconds: float) -> str:
    return str(datetime.timedelta(seconds=round(seconds)))


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
