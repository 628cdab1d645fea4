"""Which ATen operators a program calls, in eager or while it is traced. The private names for that stand here."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from torch._subclasses.fake_tensor import FakeTensorMode
from torch.fx.experimental import proxy_tensor
from torch.utils._python_dispatch import TorchDispatchMode


def _name(operator: Any) -> str:
    return str(getattr(operator, "overloadpacket", operator).__name__)


class Recording(TorchDispatchMode):
    def __init__(self) -> None:
        super().__init__()
        self.names: set[str] = set()

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        self.names.add(_name(func))
        return func(*args, **kwargs or {})


def watch(used: Callable[[str], None]) -> None:
    """From now on, tell each operator that a compile meets. One that is decomposed may never reach a fake tensor."""
    fake, decompose = FakeTensorMode.dispatch, proxy_tensor.maybe_handle_decomp

    def dispatching(mode: Any, operator: Any, *args: Any, **kwargs: Any) -> Any:
        used(_name(operator))
        return fake(mode, operator, *args, **kwargs)

    def decomposing(mode: Any, operator: Any, *args: Any) -> Any:
        used(_name(operator))
        return decompose(mode, operator, *args)

    setattr(FakeTensorMode, "dispatch", dispatching)  # noqa: B010
    setattr(proxy_tensor, "maybe_handle_decomp", decomposing)  # noqa: B010
