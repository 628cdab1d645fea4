"""Generated programs run, and do nothing undefined. The audit watches ATen calls, by tests of its own."""

from __future__ import annotations

import contextlib
import warnings
from collections.abc import Iterator
from typing import Any

import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode

from fuzz.generate import eager
from fuzz.generate.builder import MAX_ELEMENTS, Builder, Grade, Theme
from fuzz.generate.choices import RandomChoices
from fuzz.generate.inputs import fresh
from fuzz.generate.operands import Need, Wanted, suits
from fuzz.generate.profile import Profile
from fuzz.generate.programs import Generated

RANKING = {"argmax", "argmin", "topk", "kthvalue", "cummax", "cummin", "max_pool2d_with_indices"}


def addresses(tensor: torch.Tensor) -> list[int]:
    found = [tensor.data_ptr()]
    for size, stride in zip(tensor.shape, tensor.stride(), strict=True):
        found = [start + at * stride * tensor.element_size() for start in found for at in range(size)]
    return found


class Audit(TorchDispatchMode):
    def __init__(self) -> None:
        super().__init__()
        self.faults: list[str] = []

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        name = func.overloadpacket.__name__
        operands = [tensor for tensor in eager.tensors([args, kwargs]) if not tensor._is_zerotensor()]
        if func._schema.is_mutable and torch.Tag.inplace_view not in func.tags and name != "set_" and operands:
            written = addresses(kwargs.get("out", operands[0]))
            if len(set(written)) < len(written):
                self.faults.append(f"{name} writes an element twice")
            if any(read != written and set(read) & set(written) for read in map(addresses, operands)):
                self.faults.append(f"{name} reads what it overwrites")
        if name in RANKING and operands[0].unique().numel() < operands[0].numel():
            self.faults.append(f"{name} meets a tie")
        if name in ("add", "sub", "mul", "add_", "sub_", "mul_") and operands[0].dtype in (torch.int8, torch.int16):
            wide = func(
                *(
                    item.long() if isinstance(item, torch.Tensor) and item.dtype == operands[0].dtype else item
                    for item in args
                ),
                **kwargs,
            )
            result = func(*args, **kwargs)
            if result.dtype.is_signed and not torch.equal(result.to(wide.dtype), wide) and not wide.is_floating_point():
                self.faults.append(f"{name} overflows")
            return result
        result = func(*args, **kwargs)
        if any(tensor.numel() > 64 * MAX_ELEMENTS for tensor in eager.tensors(result)):
            self.faults.append(f"{name} makes a huge tensor")
        return result


def audit(source: str, scale: float = 1) -> list[str]:
    case = eager.load(source)
    inputs = case["make_inputs"]()
    if scale != 1:
        floats = {t.untyped_storage().data_ptr(): t for t in eager.tensors(inputs) if t.is_floating_point()}
        for tensor in floats.values():
            torch.empty(0, dtype=tensor.dtype).set_(tensor.untyped_storage()).mul_(scale)
    with Audit() as mode, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        if "drive" in case:
            case["drive"](case["program"], inputs)
        else:
            case["program"](*inputs)
    return mode.faults


@pytest.mark.parametrize(
    ("statement", "fault"),
    [
        ("x.as_strided([2, 2], [1, 1]).add_(1)", "add_ writes an element twice"),
        ("x[::2].add_(x[:2])", "add_ reads what it overwrites"),
        ("(x * 0).argmax()", "argmax meets a tie"),
        ("x.to(torch.int8) * 100", "mul overflows"),
    ],
)
def test_the_audit_sees_planted_faults(statement: str, fault: str) -> None:
    source = f"import torch\ndef program(x):\n    {statement}\ndef make_inputs():\n    return (torch.arange(4.0),)\n"
    assert audit(source) == [fault]


def test_valid_programs_run_and_do_nothing_undefined(programs: list[Generated]) -> None:
    for program in programs[:900]:
        if not program.meant_to_fail and "family:transform" not in program.features:
            assert audit(program.source) == [], program.source
            if "def drive" not in program.source:
                assert audit(program.source, scale=0.5) == [], program.source


def test_programs_meant_to_fail_do_fail(programs: list[Generated]) -> None:
    for program in programs:
        if program.meant_to_fail:
            case = eager.load(program.source)
            with pytest.raises((RuntimeError, IndexError, ValueError)):
                case["program"](*case["make_inputs"]())


@contextlib.contextmanager
def builder() -> Iterator[tuple[Builder, str]]:
    b = Builder(RandomChoices(0), Profile(), Theme("float32", (4,), tracking=0, oddity=0, special=False))
    with eager.isolated("cpu"):
        yield b, fresh(b, (4,), "float32")


def test_a_rounded_write_through_a_view_spoils_the_base_for_jumps() -> None:
    with builder() as (b, x):
        assert suits(b, x, Wanted(need=Need.EXACT))
        part = b.let(f"{x}[1:]", Grade.GIVEN)
        b.write(f"{part}.sin_()", part, Grade.ROUNDED)
        assert not suits(b, x, Wanted(need=Need.EXACT))


def test_a_rejected_rule_leaves_no_trace() -> None:
    with builder() as (b, x):
        before = b[x].clone()

        def rule(b: Builder) -> None:
            b.write(f"{x}.zero_()", x)
            b.let(f"{x}.view(3)")

        assert not b.attempt(rule)
        assert torch.equal(b[x], before)
        assert (b.sketch.body, b.sketch.facts[x].grade) == ([], Grade.GIVEN)
