"""The body of a script's `observe`: what the caller does up to one difference, and the one thing it reads."""

from __future__ import annotations

import ast
import re
import textwrap
from dataclasses import dataclass
from enum import Enum, auto
from importlib import resources

from fuzz.cases import syntax
from fuzz.cases.editor import Editor
from harness.case import bound_name
from harness.verdict import Difference, Kind, Stage

RANDOM = re.compile(r"rand|dropout|bernoulli|normal|uniform|multinomial|poisson|exponential|rrelu|gumbel|nn\.[A-Z]")
_RESERVED = {"out", "inputs", "run", "earlier", "roots", "cotangents", "leaf", "first", "step", "t", "k", "g", "live"}
_RESERVED |= {"halve_floats", "cotangent", "laid_out_as", "differentiate_twice"}
_TENSORS = """\
def tensors(value):
    if isinstance(value, (tuple, list, dict)):
        return [t for item in (value.values() if isinstance(value, dict) else value) for t in tensors(item)]
    return [value] if isinstance(value, torch.Tensor) else []"""

_PARAMETERS = """\
    if isinstance(value, torch.nn.Module):
        return list(value.parameters())"""

_OBJECTS = """\
    if type(value).__name__ == "deque":
        return tensors(list(value))
    if hasattr(value, "__dict__") and not callable(value) and not isinstance(value, (torch.Tensor, tuple, list, dict)):
        return tensors([vars(value)[name] for name in sorted(vars(value))])"""
_HAS_OBJECTS = re.compile(r"dataclass|Namespace|deque|distributions|^class \w+:", re.MULTILINE)


class Detail(Enum):
    PLAIN = auto()  # as a person would first try it, with `sum().backward()`
    BRIEF = auto()  # with uneven cotangents, but without the steps that seem idle
    FAITHFUL = auto()


def python_seed(source: str) -> list[str]:
    return ["random.seed(0)"] * bool(re.search(r"^(import|from) random\b", source, re.MULTILINE))


def helpers(observe: str, source: str) -> list[str]:
    """The functions that `observe` calls. The harness's are read from its source, since importing it needs torch."""
    tensors = _TENSORS.replace("\n", f"\n{_PARAMETERS}\n", 1) if "wrt = " in observe and "nn." in source else _TENSORS
    texts = {"tensors": tensors.replace("\n", f"\n{_OBJECTS}\n", 1) if _HAS_OBJECTS.search(source) else tensors}
    for node in ast.parse(resources.files("harness.observe").joinpath("steps.py").read_text("utf-8")).body:
        if isinstance(node, ast.FunctionDef):
            body = textwrap.indent("\n".join(map(ast.unparse, node.body[1:])), "    ")
            texts[node.name] = f"def {node.name}({', '.join(syntax.parameters(node))}):\n{body}"
    return [text for name, text in texts.items() if f"{name}(" in observe]


@dataclass
class Steps:
    source: str
    difference: Difference
    detail: Detail

    def __post_init__(self) -> None:
        self._editor, self._place = Editor(self.source), self.difference.place
        self._making, self._names = _make_inputs(self._editor)
        names = self._names
        self._packed = "inputs" if names is None else f"({', '.join(names)}{',' * (len(names) == 1)})"
        twice = self._place.stage is Stage.SECOND_ORDER
        self._repeats = self._place.round > 1 and (self.detail is Detail.FAITHFUL or not twice)

    def lines(self) -> list[str]:
        place, names = self._place, self._names
        lines = ["torch.manual_seed(0)"] * bool(RANDOM.search(self.source)) + python_seed(self.source) + self._making
        subjects = [place.subject, place.other]
        if names is not None:
            subjects = [self._packed if text == "inputs" else text for text in subjects]
            subjects = [
                re.sub(r"(?:^|(?<=\())inputs\[(\d+)\]", lambda found: names[int(found[1])], text) for text in subjects
            ]
        if ".grad_fn" in subjects[0]:
            lines.append(f"leaf = {subjects[0]}")
            subjects[0] = "leaf"
        calls = self._drive() if self._editor.drive else self._call() + self._backward()
        if "after-error" in self.difference.facts:
            calls = [
                "try:",
                textwrap.indent("\n".join(calls), "    "),
                "except Exception as error:",
                "    print(repr(error))",
            ]
        lines += calls
        if self._repeats:
            lines = [f"for step in range({place.round}):", textwrap.indent("\n".join(lines), "    ")]
            lines = ["out = None"] * place.other.startswith("earlier") + lines
        setter = re.fullmatch(r"(?:is|get)_(?!inference)(\w+)\((.*)\)", place.aspect)
        if (
            place.subject == "torch"
            and setter
            and (self.difference.kind is Kind.MODE or self.difference.eager != "True")
        ):
            back = f"torch.set_{setter[1]}({', '.join(filter(None, [setter[2], 'before']))})  # for the other side"
            return [
                f"before = torch.{place.aspect}",
                *lines,
                f"after = {self._reading(*subjects)}",
                back,
                "return after",
            ]
        return [*lines, f"return {self._reading(*subjects)}"]

    def _call(self) -> list[str]:
        lines = ["earlier = out"] * self._place.other.startswith("earlier")
        if self._repeats and self.detail is not Detail.PLAIN:
            lines += ["if step == 1:  # the second call gets other values", f"    halve_floats({self._packed})"]
        return [*lines, f"out = run({'*inputs' if self._names is None else ', '.join(self._names)})"]

    def _backward(self) -> list[str]:
        stage, faithful = self._place.stage, self.detail is Detail.FAITHFUL
        dies = self.difference.kind in (Kind.CRASH, Kind.HANG)  # its stage is not known
        if stage is Stage.AFTER_ERROR or (stage is Stage.CALL and not (faithful and (dies or self._repeats))):
            return []
        if not faithful and stage is Stage.BACKWARD and _returns_one_value(self._editor):
            return ["out.sum().backward()" if self.detail is Detail.PLAIN else "out.backward(cotangent(out, 0))"]
        lines = [
            "roots = [t for t in tensors(out) if t.requires_grad]",
            f"roots += [t for t in tensors({self._packed}) if not t.is_leaf]",
            "cotangents = [cotangent(t, k) for k, t in enumerate(roots)]",
        ]
        once, earlier_round = "torch.autograd.backward(roots, cotangents)", f"step < {self._place.round - 1}"
        if stage is Stage.BACKWARD:
            return [*lines, once]
        if stage is Stage.CALL:
            return [*lines, "if roots:" if dies else f"if roots and {earlier_round}:", f"    {once}"]
        lines += [f"if {earlier_round}:", f"    {once}", "    continue"] * self._repeats
        lines += ["cotangents = [laid_out_as(t, g) for t, g in zip(roots, cotangents)]"] * faithful
        maker = self._editor.maker
        made = syntax.local_names(maker) if maker and self._names is not None else ["inputs"]
        kept = (bound_name(node) for node in self._editor.tree.body if isinstance(node, ast.Assign))
        made += [name for name in kept if name and name != "SETTINGS"]
        return [
            *lines,
            f"wrt = [t for t in tensors([{', '.join(made)}]) if t.requires_grad and t.is_leaf]",
            "differentiate_twice(roots, cotangents, wrt)",
        ]

    def _drive(self) -> list[str]:
        """The body of `drive` where it can stand in the script as it is, and otherwise a call."""
        drive, names = self._editor.drive, self._names
        assert drive
        returns = [node for node in ast.walk(drive) if isinstance(node, ast.Return)]
        rebinds = set(names or ()) & {name for node in drive.body[1:] for name in syntax.binds(node)}
        usual = self._editor.is_regular and syntax.parameters(drive) == ["run", "inputs"]
        usual = usual and not any(isinstance(node, ast.Global) for node in drive.body)
        if not usual or rebinds or returns != drive.body[-1:][: len(returns)] or syntax.binds(drive.body[0]) != names:
            return [f"out = drive(run, {self._packed})"]
        lines = _body(drive)
        last = [re.sub(r"^return\b ?", "out = ", lines.pop())] if returns else []
        return lines[1:] + [line for line in last if line != "out = out"]

    def _reading(self, subject: str, other: str) -> str:
        aspect, kind = self._place.aspect, self.difference.kind
        if aspect == "raised":
            return '"no error"'
        if aspect == "against":
            if "same object" in (self.difference.eager, self.difference.target):
                return f'{{"same object": {subject} is {other}}}'
            pointers = " == ".join(f"{name}.untyped_storage().data_ptr()" for name in (subject, other))
            return f'{{"shares memory": {pointers}}}'
        if aspect == "stride":
            return f'{{"strides": [s for n, s in zip({subject}.shape, {subject}.stride()) if n > 1]}}'
        if aspect == "unbind()":
            return f"[t.shape for t in {subject}.unbind()]"
        if aspect not in ("value", "structure", "grad"):
            return f'{{"{aspect}": {subject}.{aspect}}}'
        read = f"{subject}.grad" if aspect == "grad" else subject
        if kind is Kind.STRUCTURE:
            return self._outline(read)
        if "numeric" in self.difference.facts and re.search(r"nested(?!_compile)", self.source):
            return f"{read}.unbind() if getattr({read}, 'is_nested', False) else {read}"
        return f"{read}.{kind}" if kind in (Kind.SHAPE, Kind.DTYPE) else read

    def _outline(self, read: str) -> str:
        sides = self.difference.eager, self.difference.target
        if read == "globals()":
            return f"[name in globals() for name in {sorted(syntax.declared_global(self._editor.tree))}]"
        if self._place.aspect == "structure" and sides[0].split()[:1] == sides[1].split()[:1]:
            if " with [" in sides[0]:
                is_set = f" and hasattr({read}, name)" * ("__slots__" in self.source)  # `dir` lists empty slots too
                return f"sorted(name for name in dir({read}) if not name.startswith('__'){is_set})"
            if " of " in sides[0] and not re.match("(tuple|list) of", sides[0]):
                return f"repr(list({read}))" if " of [" in sides[0] else f"len({read})"
        if self._place.aspect == "structure" and not any(re.search(r" (of|with) |^\[", side) for side in sides):
            return f"type({read}).__name__, getattr({read}, '__name__', None) or repr({read})"
        return f"type({read}).__name__, len({read}) if isinstance({read}, (tuple, list, dict)) else None"


def _body(function: ast.FunctionDef) -> list[str]:
    return [line for line in syntax.render(ast.Module(function.body, [])).splitlines() if line]


def _make_inputs(editor: Editor) -> tuple[list[str], list[str] | None]:
    """The lines that make the inputs, and their names if those can stand in the script as they are."""
    maker, items = editor.maker, editor.inputs
    clashes = maker is None or _RESERVED.intersection(syntax.local_names(maker))
    if maker and not clashes and items is not None and all(isinstance(item, ast.Name) for item in items):
        return _body(maker)[:-1], [ast.unparse(item) for item in items]
    return ["inputs = make_inputs()"], None


def _returns_one_value(editor: Editor) -> bool:
    returned = syntax.final_return(editor.program) if editor.program else None
    return returned is not None and not isinstance(returned.value, ast.Tuple | ast.List | ast.Dict)
