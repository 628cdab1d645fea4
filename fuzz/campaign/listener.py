"""What a run tells whoever watches it."""

from __future__ import annotations

from typing import Any, Protocol

from fuzz.campaign.state import Progress
from fuzz.campaign.tally import Tally
from fuzz.campaign.tasks import Prepared
from fuzz.store.finding import Finding


class Listener(Protocol):
    def prepared(self, prepared: Prepared) -> None: ...

    def notice(self, text: str) -> None: ...

    def warning(self, text: str) -> None:
        """A notice that bears on what the run's result means."""

    def finding(self, finding: Finding, row: dict[str, Any]) -> None:
        """`row` is its entry in the summary."""

    def progress(self, tally: Tally, pending: int) -> None: ...

    def summary(self, summary: dict[str, Any], progress: Progress) -> None: ...
