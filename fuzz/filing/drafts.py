"""A finding as a Markdown draft for PyTorch's torch.compile bug form, and advice for the person who files it.

Text from cases and errors is fenced or escaped, and scrubbed of local names. The script is copied exactly, so
that it still runs. Nothing here submits anything or opens a connection.
"""

from __future__ import annotations

import re
import shlex
from urllib.parse import urlencode

from fuzz.cases.printable import one_line, printable
from fuzz.filing.privacy import scrub
from fuzz.replay import releases
from fuzz.replay.interpreters import Interpreter, ask
from fuzz.store.finding import PRESENT, Finding, Origin, Reliability, Replayed
from harness.targets import LADDER, lookup
from harness.verdict import Kind

TRACKER = "pytorch/pytorch"
OWN_WORDS = "**WRITE HERE, IN YOUR OWN WORDS:** what you checked yourself, and why this matters. Then delete this line."
MAX_SCRIPT_LINES = 100
MAX_LOG_LINES = 40
LOG_FRAMES = 6

_NUMERIC = (Kind.VALUE, Kind.GRAD, Kind.MUTATION)
_BOILERPLATE = re.compile(
    r"\s*(Set TORCH|You can suppress this|import torch._dynamo$|.*suppress_errors|nanobind:|[~^]+$)"
)
_RANDOM = re.compile(r"\b(rand\w*|dropout\w*|bernoulli_?|normal_?|uniform_?|multinomial|rrelu)\(")


def title(finding: Finding) -> str:
    return one_line(scrub(finding.title))


def draft(finding: Finding, repro: str, versions: str) -> str:
    parts = [f"# {_escape(finding.title)}", "### 🐛 Describe the bug", f"> {OWN_WORDS}", _summary(finding)]
    parts.append(_fence(repro, "python"))
    if finding.eager or finding.compiled:
        parts += ["**Expected** (eager):", _fence(_clean(finding.eager or "no error"))]
        parts += [f"**Actual** ({_code(_backend(finding.target))}):", _fence(_clean(finding.compiled or "no error"))]
    if finding.evidence:
        parts.append(f"**Numerical check.** {_escape(finding.evidence)}")
    if finding.ladder:
        parts += ["**By backend**", _ladder(finding)]
    if finding.culprit:
        parts.append(f"`CompilerBisector` points to {_code(finding.culprit)}.")
    if finding.results:
        rows = [[_escape(release), releases.in_words(result)] for release, result in finding.history]
        parts += [f"**By release:** {_escape(releases.describe(finding.history))}.", _table(["torch", "Result"], rows)]
    if finding.origin == Origin.FUZZER:
        parts.append("The case was found and minimized by a fuzzer (eagerdiff).")
    log = _fence(_clean(cut_log(finding.log))) if finding.log.strip() else "No log beyond the script's own output."
    parts += ["### Error logs", log, "### Versions", _fence(_clean(versions))]
    return "\n\n".join(parts) + "\n"


def collect_versions(interpreter: Interpreter) -> str | None:
    """The output of torch's `collect_env`, or None when it fails."""
    done = ask(interpreter.python, "-m", "torch.utils.collect_env")
    return None if done.returncode else done.stdout.replace("Collecting environment information...", "").strip()


def cut_log(log: str) -> str:
    """The innermost frames of each traceback and the message, without torch's stock advice."""
    lines = [line[:300] for line in log.strip().splitlines() if not _BOILERPLATE.match(line)]

    def innermost(match: re.Match[str]) -> str:
        frames = re.split(r"(?m)^(?=  File )", match[0])[1:]
        dropped = len(frames) - LOG_FRAMES
        return match[0] if dropped < 2 else f"  [{dropped} outer frames left out]\n" + "".join(frames[dropped:])

    text = re.sub(r"(?m)(?:^  File .*\n(?:    .*\n)*)+", innermost, "\n".join(lines) + "\n")
    lines = re.sub(r"\n{3,}", "\n\n", text).strip().splitlines()
    if len(lines) <= MAX_LOG_LINES:
        return "\n".join(lines)
    errors = [n for n, line in enumerate(lines) if re.search(r"^[\w.]*(Error|Exception)\b|\berror: ", line)]
    keep = {*range(MAX_LOG_LINES // 2), *errors[:5], *errors[-5:], *range(len(lines) - 10, len(lines))}
    return "\n".join(line if n in keep else "[...]" for n, line in enumerate(lines) if n in keep or n - 1 in keep)


def warnings(finding: Finding, repro: str, release: str) -> list[str]:
    """What stands between this draft and a report that maintainers accept. `release` is the one under Versions."""
    id, history = shlex.quote(finding.id), finding.history
    program = re.search(r"(?ms)^def program\(.*?(?=^\S|\Z)", repro)
    body = program[0] if program else repro
    untried = [rung for rung in LADDER if {_rung(finding, rung), _rung(finding, f"{rung}, dynamic")} & {"not run"}]
    checks = {
        f"It is already linked to {finding.upstream}; comment there instead.": finding.upstream,
        f"It is not fit for PyTorch's tracker: {finding.not_for_upstream}.": finding.not_for_upstream,
        f"It is gone on {history[-1][0] if history else ''}, the newest release tried.": (
            history and history[-1][1] == Replayed.FIXED
        ),
        f"Versions describes torch {release}, on which it is not recorded as failing. Pass --python.": (
            release and finding.results.get(release) not in PRESENT
        ),
        f"No nightly build is on record. Maintainers ask for a recent one: fuzz replay {id} --python EXE --record": (
            finding.fit_for_upstream and not any(re.search("dev|a0", name) for name in finding.results)
        ),
        f"Not tried both with and without dynamic shapes: {', '.join(untried)}.": finding.target in LADDER and untried,
        f"The script has {len(repro.splitlines())} lines; maintainers ask for under {MAX_SCRIPT_LINES}.": (
            len(repro.splitlines()) >= MAX_SCRIPT_LINES
        ),
        "The script sets its own tolerances; a fuzzer's report must fail at the default ones.": re.search(
            r"\b[ar]?tol\s*=", repro
        ),
        "The program returns indices of maxima or minima; check that no tie explains the difference.": (
            finding.kind == Kind.VALUE and re.search(r"\barg(max|min)\b|\b(max|min)\(.*\)(\.indices|\[1\])", body)
        ),
        "The program draws random numbers, but the script does not set fallback_random and reseed.": (
            _RANDOM.search(body) and lookup(finding.target).builds_kernels and "fallback_random" not in repro
        ),
        "The script has no float64 baseline through torch._dynamo.utils.same, which the fuzzer label asks for.": (
            finding.kind in _NUMERIC and finding.fit_for_upstream and not re.search(r"\bsame\(", repro)
        ),
        "The script seems to hold a local path or name. It is copied unchanged, so edit it.": scrub(repro) != repro,
    }
    return [one_line(message) for message, applies in checks.items() if applies]


def search_link(finding: Finding) -> str:
    words = re.findall(r"[A-Za-z_]\w{2,}", re.sub(r"^\[.*?\]", "", title(finding)))
    needed = {need.rpartition(":")[2] for need in finding.signature.needs}
    names = [word for word in words if "_" in word or word in needed]
    terms = list(dict.fromkeys([*names, *sorted(words, key=len, reverse=True)]))[:3]
    return f"https://github.com/{TRACKER}/issues?{urlencode({'q': ' '.join(['is:issue', *terms])})}"


def gh_command(finding: Finding, body_file: str) -> str:
    return shlex.join(["gh", "issue", "create", "--repo", TRACKER, "--title", title(finding), "--body-file", body_file])


def _summary(finding: Finding) -> str:
    place = f" in {_code(finding.where)}" if finding.where else ""
    text = f"On {_code(finding.device)}, {_code(_backend(finding.target))} differs from eager{place}."
    if finding.reliability == Reliability.FLAKY:
        text += f" It fails only sometimes{f' ({_escape(finding.rate)} runs)' if finding.rate else ''}."
    elif finding.reliability == Reliability.NEEDS_EARLIER_PROGRAM:
        text += " It fails only after another program has been compiled in the same process."
    return f"{text} This script exits with status 1 while the bug is there:"


def _backend(name: str) -> str:
    target = lookup(name)
    return f'torch.compile(backend="{target.backend}")' if target.backend else target.spelling.partition("(")[0]


def _rung(finding: Finding, key: str) -> str:
    return finding.ladder.get(key, "not run")


def _ladder(finding: Finding) -> str:
    rungs = dict.fromkeys([*(LADDER if finding.target in LADDER else ()), *(k.split(",")[0] for k in finding.ladder)])
    rows = [
        [_escape(str(lookup(rung).backend or rung))]
        + [_escape(_rung(finding, key)).replace("differs", "**differs**") for key in (rung, f"{rung}, dynamic")]
        for rung in rungs
    ]
    return _table(["Backend", "Static shapes", "`dynamic=True`"], rows)


def _table(header: list[str], rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


def _clean(text: str) -> str:
    return printable(scrub(text))


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def _fence(text: str, language: str = "text") -> str:
    ticks = _ticks(text, 3)
    return f"{ticks}{language}\n{text.rstrip()}\n{ticks}"


def _code(text: str) -> str:
    text = one_line(scrub(text))
    ticks, space = _ticks(text, 1), " " if "`" in text else ""
    return f"{ticks}{space}{text}{space}{ticks}"


def _escape(text: str) -> str:
    """One line of Markdown that shows `text` as it is, and neither mentions a user nor refers to an issue."""
    text = re.sub(r"[\\`*<>|&~$]|(?<![A-Za-z0-9])_|(?<=\])[(\[:]", r"\\\g<0>", one_line(scrub(text)))
    return re.sub(r"[@#](?=\w)", r"\g<0>&#8203;", text)
