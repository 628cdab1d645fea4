"""The base of the eager runs that change what single operators give."""

from __future__ import annotations

import functools
from typing import Any

from torch._ops import HigherOrderOperator
from torch.utils._python_dispatch import TorchDispatchMode


class Interception(TorchDispatchMode):
    """Sees every operator, also within the bodies of `cond` and its like, which refuse an ordinary mode."""

    supports_higher_order_operators = True

    @classmethod
    def ignore_compile_internals(cls) -> bool:
        """Those operators call Dynamo even in eager. It would skip their frames, and go on skipping them afterwards."""
        return True

    def operate(self, func: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        raise NotImplementedError

    def operate_on_functions(self, func: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        return func(*(functools.partial(self._within, arg) if callable(arg) else arg for arg in args), **kwargs)

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        step = self.operate_on_functions if isinstance(func, HigherOrderOperator) else self.operate
        return step(func, args, kwargs or {})

    def _within(self, body: Any, *args: Any, **kwargs: Any) -> Any:
        with self:
            return body(*args, **kwargs)
