"""Which findings a command works on: those of the user's folder, and behind them the shipped ones."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from fuzz.store import shipped
from fuzz.store.finding import Finding
from fuzz.store.folder import Store
from harness.errors import UserError, suggest


@dataclass
class Selection:
    own: Store
    only_shipped: bool = False

    def __post_init__(self) -> None:
        is_checkout = self.own.path.resolve() == shipped.FINDINGS
        self._shipped = self.own if is_checkout else Store(shipped.FINDINGS)

    @property
    def store(self) -> Store:
        """The one that is meant when no id is given."""
        return self._shipped if self.only_shipped else self.own

    def as_id(self, argument: str) -> str:
        """An id, also from the path that a shell completes, such as `findings/an-id/`."""
        path = Path(argument)
        return path.name if "/" in argument and path.parent.resolve() == self.store.path.resolve() else argument

    def home(self, id: str) -> Store:
        stores = (self.store, self._shipped)
        if found := next((store for store in stores if store.folder(id).is_dir()), None):
            return found
        place = "" if self.only_shipped else f"in {self.own.path} or "
        hint = suggest(id, [name for store in stores for name in store.ids()])
        raise UserError(f"There is no finding '{id}' {place}among the shipped ones.{hint}")

    def get(self, argument: str) -> Finding:
        id = self.as_id(argument)
        return self.home(id).get(id)

    def update(self, id: str, change: Callable[[Finding], Finding]) -> Finding:
        """An installed copy is never written to: a shipped finding is first copied into the user's folder."""
        if (home := self.home(id)) is not self.own:
            id = self.own.add(home.get(id), home.case(id), home.repro(id))[0].id
        return self.own.update(id, change)
