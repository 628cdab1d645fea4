"""Turns an exception or a dead worker's log into a `Failure`, and a message into a stable text."""

from __future__ import annotations

import re
import traceback
from collections.abc import Iterable
from pathlib import Path

from harness.verdict import Failure

_WRAPPERS = {"BackendCompilerFailed", "InductorError", "LoweringException", "TorchRuntimeError"}
_WRAPPERS |= {"InternalTorchDynamoError", "SubgraphLoweringException", "Unsupported"}
# Frames that only pass a call on or raise on another's behalf: they say nothing of the cause.
_RELAYS = re.compile(
    r"^torch/(_ops|_tensor|__init__|_compile|overrides|_jit_internal|_library/.*|utils/.*|nn/modules/module"
    r"|fx/(interpreter|graph_module)|_dynamo/(exc|eval_frame|external_utils))\.py$"
)
_OURS = str(Path(__file__).parent)
_SCRUBS = [
    (r"\(most recent call last\)|\(Triggered internally at .*|While executing %.*|Hint: .*", ""),
    (r"(^C\+\+ compile error: .*?);( .*)?$", r"\1"),  # the compiler's guess at what was meant
    (r"^\[(?!.*\]\s*\w).*", "[..]"),  # an assertion that only shows its data
    (r"(?<=modified by an inplace operation):.*", ""),
    (r"(?<=\bNode )\w+|(?<=for parameter )\w+|(?<=node\.name=)\w+|(?<=torch\.return_types\.)\w+", "NAME"),
    (r"(?<=put )\w+(?= does not exist in the graph)", "NAME"),
    (r"^.+(?= \(<class 'torch\.Sym)", "NAME"),  # an expression of sizes
    (r"(?<=dispatch failed for )'[\w.]+'", "NAME"),  # whichever operator came first
    (r"(/[\w.+-]+){2,}(:\d+)*", "PATH"),
    (r"0x[0-9a-f]+", "N"),
    (r"(?<= )\([A-Za-z_]\w*\)", "(NAME)"),
    (r"FakeTensor\(.*\)|tensor\(.*\)", "TENSOR"),
    (r"\b[LG]\['\w+'\](\[[^\]]*\]|\.\w+)*", "NAME"),
    (r"\b(torch\.)?((b?float|u?int|complex)\d+(_t)?|bool)\b", "DTYPE"),
    (r"\b(torch\.|CPU|c10::)?(Float|Double|Half|BFloat16|Long|Int|Short|Char|Byte|Bool|Complex\w+?)(Tensor|Type)?\b",
     "DTYPE"),
    (r"\b(float|double|long int|short int|(un)?signed char)\b", "DTYPE"),
    (r"(?<=Output )\d+ of \w+", "NODE"),
    (r"\b\w+Backward\w*\b", "NODE"),
    (r"\b[a-z_]+_\d+\b|\b(arg|buf|tmp|op|pool|\w+_(arg|buf)|\w*tmp_acc|[suxi])\d+\w*", "NAME"),
    (r"(?<![A-Za-z_\d])-?\d+(\.\d*)?(e[-+]?\d+)?", "N"),
    (r"(torch\.Size\()?[\[(](\s*(N|NAME)[\s,*+]*)*[\])]\)?", "[..]"),
    (r"\b(N ?\* ?)?NAME( ?(\*\*?|//|[-+%]) ?(NAME|N)\b)*", "NAME"),  # a symbolic size
    (r"\s+", " "),
]  # fmt: skip


def chain(error: BaseException) -> list[BaseException]:
    """The exception and what each compiler wrapper holds, outermost first."""
    errors = [error]
    while type(error).__name__ in _WRAPPERS:
        inner = getattr(error, "inner_exception", None) or error.__cause__ or error.__context__
        if inner is None or inner in errors:
            break
        errors.append(error := inner)
    return errors


def describe(error: BaseException) -> Failure:
    errors = chain(error)
    cause = errors[-1]
    frames = [(f.f_code.co_filename, f.f_code.co_name, n) for f, n in traceback.walk_tb(cause.__traceback__)]
    named = re.search(r"target: ([\w.]+)|call_(?:function|method) (?:<[\w -]* )?([\w.]+)", str(error))
    message = _headline(str(cause))
    shown = [f'  File "{_short(file)}", line {line}, in {name}' for file, name, line in frames if _is_theirs(file)]
    places = [f'{file}", line {line}' for file, _, line in frames] + [str(each) for each in errors]
    return Failure(
        lines=tuple(int(line) for line in re.findall(r'eagerdiff_case_\d+\.py", line (\d+)', " ".join(places))),
        type=type(cause).__name__,
        raised_as=type(error).__name__,
        message=message,
        frame=_innermost((file, name) for file, name, _ in reversed(frames)),
        operator=(named[1] or named[2]) if named else "",
        log="\n".join(["Traceback (innermost frames):", *shown[-6:], f"{type(cause).__name__}: {message}"]),
    )


def describe_death(signal: str, log: str) -> Failure:
    """Reads the stack that faulthandler left, which lists the innermost frame first."""
    frames = re.findall(r'File "(.+)", line (\d+) in (\S+)', log)
    last_words = re.search(r"what\(\):\s*(.+)", log)
    shown = [f'  File "{_short(file)}", line {line}, in {name}' for file, line, name in frames if _is_theirs(file)]
    return Failure(
        type=signal,
        message=last_words[1][:300] if last_words else "",
        frame=_innermost((file, name) for file, _, name in frames),
        log="\n".join([f"{signal} (innermost frame first):", *shown[:6]]),
    )


def scrub(message: str) -> str:
    """The message without the numbers, shapes, dtypes, paths and generated names that vary within one bug."""
    for pattern, replacement in _SCRUBS:
        message = re.sub(pattern, replacement, message)
    return message.strip()[:120].strip()


def is_relay(file: str) -> bool:
    return bool(_RELAYS.match(file))


def _headline(text: str) -> str:
    own = text.partition("\nfrom user code:\n")[0]  # Dynamo adds that, also to an error that says nothing
    lines = [line.strip() for line in own.splitlines() if line.strip()]
    if not lines:
        return ""
    if lines[0].startswith("C++ compile error"):
        first = next((line.partition("error: ")[2] for line in lines if " error: " in line), "")
        return f"C++ compile error: {first}"[:500]
    if "TorchScript" in text and "Traceback" in text:
        return lines[-1].removeprefix("RuntimeError: ")[:500]
    return " ".join(lines[: 2 if lines[0].endswith(":") else 1])[:500]


def _is_theirs(file: str) -> bool:
    return not file.startswith((_OURS, "<", "eagerdiff_case_"))


def _short(file: str) -> str:
    if "/torch/" in file:
        return "torch/" + file.rpartition("/torch/")[2]
    name = Path(file).name
    return "generated code" if re.fullmatch(r"c[a-z0-9]{51}\.py", name) else name


def _innermost(frames: Iterable[tuple[str, str]]) -> str:
    for file, name in frames:
        if file.startswith(("eagerdiff_case_", "<eval_with_key>")):
            return ""
        in_library = "/torch/" not in file and re.search(r"/lib/python[\d.]+/(?!site-packages)|/sympy/", file)
        if _is_theirs(file) and not in_library and not is_relay(_short(file)):
            return f"{_short(file)}:{name}"
    return ""
