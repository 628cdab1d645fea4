"""Writes a tree of operators as a block, guessing what it leaves open from each operator's schema."""

from __future__ import annotations

import random
import re
from dataclasses import dataclass
from typing import Any

import torch

from fuzz.generate.blocks import book, spelling
from fuzz.generate.blocks.spelling import Text, Unspellable
from harness.registries.patterns import Call, Leaf

# The ranks of their tensors. All sizes of a guessed block are equal, so nothing else can go amiss.
_RANKS = {"mm": (2, 2), "addmm": (1, 2, 2), "bmm": (3, 3), "baddbmm": (3, 3, 3), "convolution": (4, 4, 1)}
_INPUT_AT = {"addmm": 1, "baddbmm": 1}
_SCALAR = re.compile("slope|value|alpha|beta|scalar|eps")


@dataclass(frozen=True)
class _Want:
    """What an operator needs of an operand."""

    rank: int
    constant: bool = False
    beside: str = ""  # another operand, whose shape it should have
    user: str = ""
    wide: bool = False  # its user's result is cast down, which would be no cast unless this is float32

    @property
    def shape(self) -> str:
        return f"*{self.beside}.shape" if self.beside else ", ".join(["$n"] * self.rank)


def _part(node: Call) -> str:
    parts = book.parts()
    return parts.get(str(node.target)) or parts.get(str(getattr(node.target, "overloadpacket", "")), "")


def _is_open(item: object) -> bool:
    return not isinstance(item, Call) or "$shape" in _part(item)


class Guess:
    def __init__(self, seed: int, frozen: bool = False) -> None:
        """In a `frozen` tree the second factor of a product, and what is added to it, are constants."""
        self._coins, self._frozen = random.Random(seed), frozen
        self._rank = 3 - seed % 2
        self._lines: list[str] = []
        self._done: dict[object, Text] = {}
        self._anchored = False  # it stands on an operator that only Inductor's own passes write
        self.dtype = ""

    def text(self, roots: list[Call]) -> str:
        results = [self._call(root, _Want(self._rank)) for root in roots]
        frozen = self._frozen or self._anchored
        head = [f'DTYPE = "{self.dtype or "float32"}"'] * bool(self.dtype or frozen) + ['MODE = "frozen"'] * frozen
        if any("QD." in line or "quantized_decomposed" in line for line in self._lines):
            head.append("import torch.ao.quantization.fx._decomposed")
        return "\n".join([*head, *self._lines, f"return {', '.join(results)}"])

    def _let(self, key: object, expression: str) -> Text:
        self._done[key] = Text(f"t{len(self._lines)}")
        self._lines.append(f"{self._done[key]} = {expression}")
        return self._done[key]

    def _call(self, node: Call, want: _Want) -> Text:
        if node in self._done:
            return self._done[node]
        packet = getattr(node.target, "overloadpacket", node.target)
        name, part = getattr(packet, "__name__", packet), _part(node)
        self._anchored |= bool(part) and not re.search(r"\$(0|shape)", part)
        schema = getattr(getattr(node.target, "_schema", None), "arguments", [])
        slots = [(argument.name, str(argument.real_type)) for argument in schema]
        slots += [("", "int" if name == "getitem" else "Tensor")] * len(node.args)
        ranks = _RANKS.get(name) or (self._inner_rank(node, name, want.rank),) * len(node.args)
        args: dict[int, Any] = {}
        wide = want.user == "convert_element_type" and name in ("add", "sub", "mul", "div")
        # Operands that have a shape of their own come first, since an open one beside them takes that.
        for at in sorted(range(len(node.args)), key=lambda at: _is_open(node.args[at])):
            if not part or f"${at}" in part:
                beside = next((args[k] for k in args if not _is_open(node.args[k]) and name not in _RANKS), "")
                constant = want.constant or (name in _RANKS and at != _INPUT_AT.get(name, 0))
                rank = ranks[at] if at < len(ranks) and "Tensor" in slots[at][1] else want.rank
                args[at] = self._value(node.args[at], *slots[at], _Want(rank, constant, beside, name, wide))
        if part:
            is_operand = not want.beside and want.user != "convert_element_type"
            part = part.replace("$shape", want.shape).replace("$cast", ", out_dtype=torch.$dtype" * is_operand)
            return self._let(node, re.sub(r"\$(\d)", lambda found: args[int(found[1])], part))
        kwargs = {
            key: self._value(item, key, dict(slots).get(key, "int"), want)
            for key, item in node.kwargs.items()
            if key not in ("device", "layout", "pin_memory", "requires_grad")
        }
        return self._let(node, spelling.call(node.target, [args[at] for at in sorted(args)], kwargs))

    def _inner_rank(self, node: Call, name: str, rank: int) -> int:
        inner = node.args[0] if node.args and isinstance(node.args[0], Call) else None
        if name == "expand" and inner and "permute" in str(inner.target):
            return 2
        return (3 if rank == 2 else 2) if name in ("reshape", "view") else rank

    def _value(self, item: Any, slot: str, kind: str, want: _Want) -> Any:
        if isinstance(item, Call):
            return self._call(item, want)
        kind = kind.removeprefix("Optional[").rstrip("]")
        if isinstance(item, list | tuple):
            return [self._value(each, slot, kind.removeprefix("List["), want) for each in item]
        if not isinstance(item, Leaf):
            return item
        key = item.name or item
        if key not in self._done:
            if "dequant" in item.name:  # what it stands for is told only by the rewrite's own check
                return self._call(Call("quantized_decomposed.dequantize_per_tensor.default", [], {}), want)
            if kind == "Tensor" and not _SCALAR.search(item.name):
                return self._let(key, self._tensor(slot, want))
            self._done[key] = Text(self._plain(f"{item.name} {slot}", kind, want.rank))
        return self._done[key]

    def _tensor(self, slot: str, want: _Want) -> str:
        if slot in ("index", "indices"):
            return f"index({want.shape}, below=$n)"
        if slot in ("mask", "condition"):
            return f"given({want.shape}, dtype='bool')"
        if want.beside and self._frozen and not self._anchored:  # one number for each channel
            return f"weight(*(($n, 1, 1) if {want.beside}.dim() == 4 else ($n,)), values='positive')"
        arguments = want.shape + ", dtype='float32'" * want.wide
        return f"{'weight' if want.constant else 'given'}({arguments})"

    def _plain(self, words: str, kind: str, rank: int) -> str:
        pick = self._coins.choice
        match kind:
            case "Tensor" | "number" | "float":
                return "-0.5" if "min" in words else "1.5" if "max" in words else pick(("0.5", "2.0", "1.0"))
            case "bool":
                return pick(("False", "True"))
            case "int" | "SymInt":
                return pick(("0", "1", "-1")) if "dim" in words else "1"
            case "List[int" | "List[SymInt" if re.search("size|shape", words):
                return f"[{'$n, ' * (rank - 2)}-1, $n]" if "shape" in words else f"[{', '.join(['$n'] * rank)}]"
            case "List[int" | "List[SymInt":
                return str([*range(rank - 2), rank - 1, rank - 2]) if words.endswith("dims") else pick(("[0]", "[1]"))
            case "List[Tensor":
                return "[given($n, $m), given($k)]"
            case "List[number":
                return "[0.5, 2.0]"
            case "MemoryFormat":
                return "torch.channels_last" if rank == 4 else "torch.contiguous_format"
            case "ScalarType":
                named = "float32" if re.search("float|fp32", words) else "float16" if "fp16" in words else "bfloat16"
                if named == "bfloat16" or words.startswith("to_fp16"):
                    self.dtype = named
                return f"torch.{named}"
        raise Unspellable(kind)


def open_call(operator: torch._ops.OpOverload) -> Call:
    """A call that leaves each required argument open."""
    required = [argument for argument in operator._schema.arguments if not argument.has_default_value()]
    args = [Leaf("") for argument in required if not argument.kwarg_only]
    return Call(operator, args, {argument.name: Leaf("") for argument in required if argument.kwarg_only})
