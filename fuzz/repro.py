"""Writes `repro.py`: the case, the steps of the caller that lead to one difference, and the comparison that fails.

The script imports only torch and the standard library, and runs on old releases and Python 3.9. It exits with 1
and a `BUG:` line while the bug is there, with 1 and `CHANGED:` if the sides now differ in another way, with 0 and
`OK:` once the bug is gone, and with 2 if it cannot run or nothing was compiled.
"""

from __future__ import annotations

import ast
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, replace

from fuzz import syntax
from fuzz.reduction.draft import Draft
from harness import case
from harness.failures import scrub
from harness.targets import TORCHSCRIPT, backend_name
from harness.verdict import Difference, Kind, Stage

_HANG_SECONDS = 20
_RESERVED = {"out", "inputs", "run", "earlier", "roots", "cotangents", "leaf", "first", "step", "t", "k", "g", "live"}
_RANDOM = re.compile(r"rand|dropout|bernoulli|normal|uniform|multinomial|poisson|exponential|rrelu|gumbel|nn\.[A-Z]")
_NARROW = re.compile(r"float16|float32|complex64|\.(half|float)\(")
_COTANGENT = """\
def cotangent(t, k):
    weights = (torch.arange(t.numel()) % 7 + k + 1).reshape(t.shape)
    return {}.to(t.dtype)"""
_AS_LAID_OUT = (
    "for k, t in enumerate(roots):",
    "    if 0 not in t.stride():",
    "        cotangents[k] = t.new_empty_strided(t.shape, t.stride()).copy_(cotangents[k])",
)
_TENSORS = """\
def tensors(value):
    if isinstance(value, (tuple, list, dict)):
        return [t for item in (value.values() if isinstance(value, dict) else value) for t in tensors(item)]
    return [value] if isinstance(value, torch.Tensor) else []"""


@dataclass(frozen=True)
class Script:
    source: str
    target: str
    difference: Difference
    title: str
    device: str = "cpu"
    earlier: str = ""  # a case that has to run first in the same process
    brief: bool = True  # skip the rounds before the one that differs, and the backward where it seems idle
    float64: bool = False  # judge by torch._dynamo.utils.same with a float64 baseline

    def variants(self) -> Iterator[str]:
        """The easiest to read first. The last follows the harness step by step."""
        baseline = "numeric" in self.difference.facts and self.target not in TORCHSCRIPT
        baseline = baseline and not _NARROW.search(self.source) and not _RANDOM.search(self.source)
        forms = (replace(self, brief=b, float64=f) for b in (True, False) for f in (baseline, False))
        yield from dict.fromkeys(form.text() for form in forms)

    def text(self) -> str:
        tree = case.parse(self.source)
        imports = [ast.unparse(n) for n in tree.body if isinstance(n, ast.Import | ast.ImportFrom)]
        steps = self._steps(Draft(self.source))
        definitions = self._definitions(tree, "\n".join(steps))
        # Parameters and buffers change, so each side has to build its own.
        stateful = any(isinstance(node, ast.Assign) for node in definitions)
        made = syntax.render(ast.Module(definitions, [])).rstrip()
        if stateful:
            steps = ["torch.manual_seed(0)", made.replace("\n\n\n", "\n\n"), "", "run = wrap(program)", *steps]
        observe = f"def observe({'wrap' if stateful else 'run'}):\n" + textwrap.indent("\n".join(steps), "    ")
        helpers = [_TENSORS] * ("tensors(" in observe)
        if "cotangent(" in observe:
            is_complex = re.search(r"complex|fft|polar|eig|\dj", self.source)
            helpers.append(
                _COTANGENT.format("(weights * (1 + 0.5j) if t.is_complex() else weights)" if is_complex else "weights")
            )
        ending = self._ending(case.settings(tree), stateful)
        standard = [f"import {name}" for name in ("signal", "subprocess", "sys", "traceback") if f"{name}." in ending]
        title = self.title.replace("\\", "/").replace('"', "'")
        head = f'"""{title}\n\nExit status: 1 while the bug is there, 0 once it is gone, 2 if this cannot run.\n"""\n'
        head += "\n".join([*standard, "", *dict.fromkeys(["import torch", *imports])])
        parts = [head, *([] if stateful else [made]), *self._earlier(), *helpers, observe, ending]
        return "\n\n\n".join(parts) + "\n"

    def _definitions(self, tree: ast.Module, steps: str) -> list[ast.stmt]:
        steps += "make_inputs(" * (self.target == "trace")
        inlined = {"SETTINGS"} | {name for name in ("make_inputs", "drive") if f"{name}(" not in steps}
        return [
            node
            for node in tree.body
            if not isinstance(node, ast.Import | ast.ImportFrom) and case.bound_name(node) not in inlined
            if not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        ]

    def _earlier(self) -> list[str]:
        if not self.earlier:
            return []
        draft = Draft(self.earlier)
        call = "drive(run, make_inputs())" if draft.drive else "run(*make_inputs())"
        body = [n for n in draft.tree.body if not isinstance(n, ast.Import) and case.bound_name(n) != "SETTINGS"]
        lines = [syntax.render(ast.Module(body, [])).replace("\n\n\n", "\n\n"), f"run = {self._compile({})}"]
        lines += ["try:", f"    {call}", "except Exception as error:", '    print("the earlier program raised", error)']
        return ["def earlier_program():\n" + textwrap.indent("\n".join(lines), "    ")]

    def _steps(self, draft: Draft) -> list[str]:
        """The body of `observe`."""
        place = self.difference.place
        lines, names = _make_inputs(draft)
        if _RANDOM.search(self.source):
            lines.insert(0, "torch.manual_seed(0)")
        packed = "inputs" if names is None else f"({', '.join(names)}{',' * (len(names) == 1)})"
        subjects = [place.subject, place.other]
        if names is not None:
            subjects = [re.sub(r"^inputs\[(\d+)\]", lambda m: names[int(m[1])], s) for s in subjects]
        if ".grad_fn" in subjects[0]:
            lines.append(f"leaf = {subjects[0]}")
            subjects[0] = "leaf"
        repeats = place.round > 1 and not (self.brief and place.stage is Stage.SECOND_ORDER)
        if draft.drive:
            lines += _drive(draft, names, packed)
        else:
            lines += self._default_caller(draft, names, packed, repeats)
        if repeats:
            lines = [f"for step in range({place.round}):", textwrap.indent("\n".join(lines), "    ")]
            lines = ["out = None"] * place.other.startswith("earlier") + lines
        return [*lines, f"return {self._reading(*subjects)}"]

    def _default_caller(self, draft: Draft, names: list[str] | None, packed: str, repeats: bool) -> list[str]:
        place = self.difference.place
        last, twice = place.round - 1, place.stage is Stage.SECOND_ORDER
        lines = ["earlier = out"] * place.other.startswith("earlier")
        if repeats:
            lines += [
                f"for t in {packed} if step == 1 else ():  # the second call gets other values",
                "    if isinstance(t, torch.Tensor) and t.is_floating_point() and 0 not in t.stride():",
                "        t.data.mul_(0.5)",
            ]
        lines.append(f"out = run({'*inputs' if names is None else ', '.join(names)})")
        backward_matters = place.stage is not Stage.CALL or self.difference.kind in (Kind.CRASH, Kind.HANG)
        if not backward_matters and (self.brief or not repeats):
            return lines
        if self.brief and place.stage is Stage.BACKWARD and _returns_one_value(draft):
            return [*lines, "out.backward(cotangent(out, 0))"]
        lines += [
            "roots = [t for t in tensors(out) if t.requires_grad]",
            f"roots += [t for t in tensors({packed}) if not t.is_leaf]",
            "cotangents = [cotangent(t, k) for k, t in enumerate(roots)]",
        ]
        once = [
            "torch.autograd.backward(roots, cotangents)" + " if roots else None" * (place.stage is not Stage.BACKWARD)
        ]
        if not twice:
            return lines + (once if backward_matters else [f"if step < {last}:", f"    {once[0]}"])
        leaves = (
            ", ".join(n for n in syntax.local_names(draft.maker)) if draft.maker and names is not None else "inputs"
        )
        again = [
            f"wrt = [t for t in tensors([{leaves}]) if t.requires_grad and t.is_leaf]",
            *(() if self.brief else _AS_LAID_OUT),
            "cotangents = [t.requires_grad_() for t in cotangents]",
            "first = torch.autograd.grad(roots, wrt, cotangents, create_graph=True, allow_unused=True)",
            "live = [(g, cotangent(g, k)) for k, g in enumerate(first) if g is not None and g.requires_grad]",
            "torch.autograd.backward(*zip(*live)) if live else None",
        ]
        return lines + ([f"if step < {last}:", f"    {once[0]}", "    continue"] if repeats else []) + again

    def _reading(self, subject: str, other: str) -> str:
        aspect = self.difference.place.aspect
        if aspect == "raised":
            return '"no error"'
        if aspect == "against":
            if "same object" in (self.difference.eager, self.difference.target):
                return f'{{"same object": {subject} is {other}}}'
            pointers = " == ".join(f"{name}.untyped_storage().data_ptr()" for name in (subject, other))
            return f'{{"shares memory": {pointers}}}'
        if aspect == "stride":
            return f'{{"strides": [s for n, s in zip({subject}.shape, {subject}.stride()) if n > 1]}}'
        tensor = subject if aspect in ("value", "structure") else f"{subject}.{aspect}"
        if self.difference.kind is Kind.STRUCTURE:
            return f"type({tensor}).__name__, len({tensor}) if isinstance({tensor}, (tuple, list, dict)) else None"
        if self.difference.kind in (Kind.SHAPE, Kind.DTYPE):
            return f"{tensor}.{self.difference.kind}"
        return tensor if aspect in ("value", "grad") else f'{{"{aspect}": {tensor}}}'

    def _compile(self, settings: dict[str, object]) -> str:
        if self.target == "script":
            return "torch.jit.script(program)"
        if self.target == "trace":
            return "torch.jit.trace(program, make_inputs(), check_trace=False, strict=False)"
        backend = "backend" if ":" in self.target else f'"{backend_name(self.target)}"'
        options = "".join(f", {key}={settings[key]}" for key in ("dynamic", "fullgraph") if key in settings)
        return f"torch.compile(program, backend={backend}{options})"

    def _ending(self, settings: dict[str, object], stateful: bool) -> str:
        kind = self.difference.kind
        eager, compiled = ("lambda program: program", "compiled") if stateful else ("program", "compiled")
        wrapped = self._compile(settings)
        setup = self._setup(settings)
        if self.target in TORCHSCRIPT and stateful:
            setup.append(f"torch.jit.{self.target}  # newer releases have none")
        setup.append(f"compiled = {'lambda program: ' * stateful}{wrapped}")
        if kind is not Kind.MISSING_EXCEPTION:
            setup.append(f"expected = observe({eager})")
        if self.float64:
            setup += ["torch.set_default_dtype(torch.float64)", f"exact = observe({eager})"]
            setup.append("torch.set_default_dtype(torch.float32)")
        setup += ["earlier_program()"] * bool(self.earlier)
        lines = ["try:", *(f"    {line}" for line in setup), "except Exception as error:"]
        lines += ['    print("CANNOT RUN:", repr(error))', "    sys.exit(2)"]
        if kind in (Kind.CRASH, Kind.HANG):
            return "\n".join(self._supervisor() + lines + self._in_child())
        for name, run in [("expected", eager)] * (kind is Kind.MISSING_EXCEPTION) + [("actual", compiled)]:
            lines += ["try:", f"    {name} = observe({run})", "except Exception as error:", f"    {name} = error"]
        lines += ['print("eager:   ", repr(expected))', 'print("compiled:", repr(actual))']
        lines += ['print("float64: ", repr(exact))'] * self.float64
        if self.target == "inductor":
            lines += ['if "InvalidCxxCompiler" in repr(actual):', "    sys.exit(2)"]
        return "\n".join(lines + self._judgement() + self._all_clear())

    def _setup(self, settings: dict[str, object]) -> list[str]:
        lines = [f'torch.set_default_device("{self.device}")'] * (self.device != "cpu")
        if ":" in self.target:
            module, _, path = self.target.partition(":")
            lines += [f"import {module}", f"backend = {module}.{path}"]
        if self.target not in TORCHSCRIPT and re.search(r"rand|dropout|bernoulli|normal|uniform", self.source):
            settings = {"inductor.fallback_random": True, **settings}
        for key, value in settings.items():
            prefix, _, flag = key.partition(".")
            if prefix in case.CONFIG_MODULES:
                module = case.CONFIG_MODULES[prefix]
                lines += [f"import {module}", f"{module}.{flag} = {value!r}"]
        if settings.get("jit.fuse") and self.target in TORCHSCRIPT:
            lines += ["torch._C._jit_override_can_fuse_on_cpu(True)", "torch._C._jit_set_te_must_use_llvm_cpu(False)"]
        return list(dict.fromkeys(lines))

    def _judgement(self) -> list[str]:
        kind, failure = self.difference.kind, self.difference.failure
        if kind is Kind.MISSING_EXCEPTION:
            return [
                "if isinstance(expected, Exception) and not isinstance(actual, Exception):",
                '    sys.exit("BUG: only eager raises")',
                "if isinstance(actual, Exception) and not isinstance(expected, Exception):",
                '    sys.exit("CHANGED: only the compiled program raises")',
            ]
        if kind is Kind.EXCEPTION and failure:
            mark = _stable_words(failure.message) or failure.type
            where = 'f"{actual!r} {actual} {actual.__context__!r}"'
            return [
                "if isinstance(actual, Exception):",
                f"    same_error = {mark!r} in {where}",
                '    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")',
            ]
        lines = ["if isinstance(actual, Exception):", '    sys.exit("CHANGED: the compiled program raises")']
        bug = '    sys.exit("BUG: the compiled program differs from eager")'
        if self.float64:
            return [*lines, "if not torch._dynamo.utils.same(expected, actual, exact, equal_nan=True):", bug]
        if kind in (Kind.VALUE, Kind.GRAD, Kind.MUTATION):
            close = "    torch.testing.assert_close(actual, expected, equal_nan=True)"
            return [*lines, "try:", close, "except (AssertionError, TypeError):", bug]
        return [*lines, "if actual != expected:", bug]

    def _all_clear(self) -> list[str]:
        ok = ['print("OK: the compiled program agrees with eager")']
        if self.target in TORCHSCRIPT:
            return ok
        rejects = self.difference.kind is Kind.MISSING_EXCEPTION  # a fix may raise before any graph is finished
        counter = '["frames"]["total"]' if rejects else '["stats"]["unique_graphs"]'
        nothing = ['    print("CANNOT RUN: nothing was compiled")', "    sys.exit(2)"]
        return [f"if not torch._dynamo.utils.counters{counter}:", *nothing, *ok]

    def _supervisor(self) -> list[str]:
        is_hang = self.difference.kind is Kind.HANG
        bug, changed = ("BUG", "CHANGED") if is_hang else ("CHANGED", "BUG")
        return [
            'if "--child" not in sys.argv:  # the compiled program takes its process with it',
            '    child = subprocess.run([sys.executable, __file__, "--child"], stdout=subprocess.PIPE, text=True)',
            '    print(child.stdout, end="")',
            "    if child.returncode == -signal.SIGALRM:",
            f'        sys.exit("{bug}: the compiled program hangs")',
            '    if "eager:" in child.stdout and "compiled:" not in child.stdout:',
            f'        sys.exit(f"{changed}: the compiled program kills its process (status {{child.returncode}})")',
            "    sys.exit(child.returncode if child.returncode in (0, 1) else 2)",
        ]

    def _in_child(self) -> list[str]:
        seconds = _HANG_SECONDS * (9 if self.target == "inductor" or self.difference.kind is Kind.CRASH else 1)
        return [
            'print("eager:   ", expected, flush=True)',
            f"signal.alarm({seconds})",
            "try:",
            '    print("compiled:", observe(compiled))',
            "except Exception as error:",
            '    print("compiled:", repr(error))',
            '    sys.exit(2 if "InvalidCxxCompiler" in repr(error) else "CHANGED: the compiled program raises")',
            *self._all_clear(),
        ]


def _body(function: ast.FunctionDef) -> list[str]:
    return syntax.render(ast.Module(function.body, [])).splitlines()


def _make_inputs(draft: Draft) -> tuple[list[str], list[str] | None]:
    """The lines that make the inputs, and their names if those can stand in the script as they are."""
    maker, items = draft.maker, draft.inputs
    clashes = maker is None or _RESERVED.intersection(syntax.local_names(maker))
    if maker and not clashes and items is not None and all(isinstance(item, ast.Name) for item in items):
        return _body(maker)[:-1], [ast.unparse(item) for item in items]
    return ["inputs = make_inputs()"], None


def _drive(draft: Draft, names: list[str] | None, packed: str) -> list[str]:
    assert draft.drive
    returns = [node for node in ast.walk(draft.drive) if isinstance(node, ast.Return)]
    if names is None or not draft.is_regular or syntax.parameters(draft.drive) != ["run", "inputs"]:
        return [f"out = drive(run, {packed})"]
    lines = _body(draft.drive)
    rebinds = set(names) & {name for node in draft.drive.body[1:] for name in syntax.binds(node)}
    if returns != draft.drive.body[-1:][: len(returns)] or rebinds or syntax.binds(draft.drive.body[0]) != names:
        return [f"out = drive(run, {packed})"]
    last = [re.sub(r"^return\b ?", "out = ", lines.pop())] if returns else []
    return lines[1:] + [line for line in last if line != "out = out"]


def _returns_one_value(draft: Draft) -> bool:
    returned = syntax.final_return(draft.program) if draft.program else None
    return returned is not None and not isinstance(returned.value, ast.Tuple | ast.List | ast.Dict)


def _stable_words(message: str) -> str:
    """The longest stretch of the message that scrubbing leaves alone."""
    pieces = re.split(
        r"\b(?:N|NAME|DTYPE|NODE|PATH|TENSOR)\b|\[\.\.\]|['\"\\\u2018\u2019]|^C\+\+ compile error:", scrub(message)
    )
    longest = max((piece.strip() for piece in pieces if piece.strip() in message), key=len, default="")
    return longest[:60].rpartition(" ")[0] if len(longest) > 60 else longest
