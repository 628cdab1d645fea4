"""A finding as a Markdown draft for PyTorch's torch.compile bug form, and advice for the person who files it.

Text from cases and errors is fenced or escaped, and scrubbed of local names. Scripts are not scrubbed, so
that they still run. Nothing here submits anything or opens a connection.
"""

from __future__ import annotations

import re
import shlex
from collections.abc import Mapping
from urllib.parse import urlencode

from fuzz.cases.printable import one_line
from fuzz.filing import demo
from fuzz.filing.markdown import clean, code, escape, fence, folded, prose, table
from fuzz.filing.privacy import scrub
from fuzz.replay import releases
from fuzz.replay.interpreters import Interpreter, ask
from fuzz.store.cause import Cause, Certainty, Workaround
from fuzz.store.finding import PRESENT, Finding, Origin, Reliability, Replayed
from harness.case import CONFIG_MODULES
from harness.targets import LADDER, lookup
from harness.verdict import Kind

TRACKER = "pytorch/pytorch"
OWN_WORDS = "**WRITE HERE, IN YOUR OWN WORDS:** what you checked yourself, and why this matters. Then delete this line."
LABEL = "topic: fuzzer"
MAX_SCRIPT_LINES = 100
MAX_LOG_LINES = 40
LOG_FRAMES = 6
CERTAINTY = {
    Certainty.READ: "seen in the source",
    Certainty.SHOWN: "shown by experiment",
    Certainty.LIKELY: "likely, but not shown",
    Certainty.GUESS: "a guess",
}

_NUMERIC = (Kind.VALUE, Kind.GRAD, Kind.MUTATION)
_BOILERPLATE = re.compile(
    r"\s*(Set TORCH|You can suppress this|import torch._dynamo$|.*suppress_errors|nanobind:|[~^]+$)"
)
_RANDOM = re.compile(r"\b(rand\w*|dropout\w*|bernoulli_?|normal_?|uniform_?|multinomial|rrelu)\(")


def title(finding: Finding) -> str:
    return one_line(scrub(finding.title))


def draft(finding: Finding, repro: str, versions: str) -> str:
    first = demo.script(finding, repro)
    parts = [
        f"# {prose(finding.title)}",
        "### 🐛 Describe the bug",
        f"> {OWN_WORDS}",
        _summary(finding, repro, bool(first)),
    ]
    parts += [fence(first or repro, "python"), *_sides(finding)]
    if finding.cause:
        parts += _cause(finding.cause, finding.target)
    elif finding.culprit:
        parts.append(f"Bisection points to {code(finding.culprit)}.")
    if finding.results:
        parts.append(f"**Releases.** {_arrival(finding)}")
        parts.append(table(["torch", "Result"], [[escape(r), releases.in_words(x)] for r, x in finding.history]))
    if finding.ladder:
        parts += ["**By backend**", _ladder(finding)]
    if first:
        parts.append(folded("A script that exits with status 1 while the bug is there", fence(repro, "python")))
    if finding.origin == Origin.FUZZER:
        parts.append("The case was found and minimized by a fuzzer (eagerdiff).")
    log = fence(clean(cut_log(finding.log))) if finding.log.strip() else "No log beyond the script's own output."
    parts += ["### Error logs", log, "### Versions", fence(clean(versions))]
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
        f"Its cause is not on record. For suspects and a workaround: fuzz explain {id} --record": not finding.cause,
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


def labels(finding: Finding) -> str:
    """Export has no form of its own, so a label takes its reports to its team."""
    target = lookup(finding.target)
    return " ".join(f'"{name}"' for name in (LABEL, *[target.owner] * bool(target.steps)))


def form_link(finding: Finding) -> str:
    """It names no label, since GitHub refuses such a link to those who may not set labels."""
    query = urlencode({"template": "pt2-bug-report.yml", "title": title(finding)})
    return f"https://github.com/{TRACKER}/issues/new?{query}"


def _summary(finding: Finding, repro: str, has_first: bool) -> str:
    rung = "inductor" if has_first and demo.on_default_backend(finding, repro) else finding.target
    backend = "`torch.compile` with the default backend" if rung == "inductor" else code(_backend(rung))
    text = f"On {code(finding.device)}, {backend} differs from eager."
    if rung != finding.target:
        text += f" The lowest backend that shows it is {code(str(lookup(finding.target).backend))}."
    if finding.reliability == Reliability.FLAKY:
        text += f" It fails only sometimes{f' ({escape(finding.rate)} runs)' if finding.rate else ''}."
    elif finding.reliability == Reliability.NEEDS_EARLIER_PROGRAM:
        text += " It fails only after another program has been compiled in the same process."
    return text if has_first else f"{text} This script exits with status 1 while the bug is there:"


def _sides(finding: Finding) -> list[str]:
    if not (finding.eager or finding.compiled):
        return []
    sides = f"eager:    {finding.eager or 'no error'}\ncompiled: {finding.compiled or 'no error'}"
    place = f" for {code(finding.where)}" if finding.where else ""
    text = f"**Expected and actual**{place}, as recorded on {code(_backend(finding.target))}"
    if finding.kind is Kind.GRAD or "(round " in finding.where:
        text += " (that check may weigh the outputs or scale the inputs in another way than the script)"
    evidence = [f"**Numerical check.** {escape(finding.evidence)}"] * bool(finding.evidence)
    return [f"{text}:", fence(clean(sides)), *evidence]


def _cause(cause: Cause, target: str) -> list[str]:
    parts = []
    if cause.suspects:
        is_read = any(suspect.certainty is Certainty.READ for suspect in cause.suspects)
        worth_telling = [each for each in cause.suspects if not (is_read and each.certainty is Certainty.GUESS)]
        listed = (
            f"{number}. {code(f'{suspect.file}:{suspect.line}')}, in {code(suspect.function)} "
            f"({CERTAINTY[suspect.certainty]}): {prose(suspect.evidence)}"
            for number, suspect in enumerate(worth_telling, 1)
        )
        parts += [f"**Suspects**, the likeliest first. The lines are those of torch {escape(cause.torch)}."]
        parts.append("\n".join(listed))
    if cause.stage:
        parts.append(f"**First wrong stage:** {escape(cause.stage)}")
    if cause.listing:
        parts.append(folded("The first graph or kernel that is wrong", fence(clean(cause.listing))))
    return parts + (_workaround(cause.workaround, cause.torch, target) if cause.workaround else [])


def _workaround(workaround: Workaround, release: str, target: str) -> list[str]:
    parts = [f"**Workaround** on torch {escape(release)}: {prose(workaround.description)}"]
    if lines := spelled(workaround.settings, target):
        parts.append(fence(clean("\n".join(lines)), "python"))
    if workaround.case:
        parts.append(folded("The rewritten case", fence(workaround.case, "python")))
    return parts


def spelled(settings: Mapping[str, object], target: str) -> list[str]:
    """A case's settings, as a user of torch writes them."""
    found = []
    for key, value in settings.items():
        prefix, _, flag = key.partition(".")
        module = CONFIG_MODULES.get(prefix)
        if module:
            found.append(f"{module}.{flag} = {value!r}")
        elif not lookup(target).steps:  # the workaround's own words name export's options
            found.append(f"torch.compile(program, {key}={value!r})")
    return found


def _arrival(finding: Finding) -> str:
    """The release in which it came, as far as the record tells."""
    ran = [(release, result) for release, result in finding.history if result != Replayed.CANNOT_RUN]
    text = releases.describe(finding.history)
    if ran and ran[0][1] in PRESENT:
        text += f". It came in {ran[0][0]} or earlier: the script has run on no older release"
    return escape(f"{text[:1].upper()}{text[1:]}.")


def _backend(name: str) -> str:
    target = lookup(name)
    if target.steps:
        return "torch._inductor.aoti_compile_and_package" if target.builds_kernels else "torch.export.export"
    return f'torch.compile(backend="{target.backend}")' if target.backend else target.spelling.partition("(")[0]


def _rung(finding: Finding, key: str) -> str:
    return finding.ladder.get(key, "not run")


def _ladder(finding: Finding) -> str:
    rungs = dict.fromkeys([*(LADDER if finding.target in LADDER else ()), *(k.split(",")[0] for k in finding.ladder)])
    rows = [
        [escape(str(lookup(rung).backend or rung))]
        + [re.sub("^differs$", "**differs**", escape(_rung(finding, key))) for key in (rung, f"{rung}, dynamic")]
        for rung in rungs
    ]
    dynamic = "Dynamic shapes" if lookup(finding.target).steps else "`dynamic=True`"
    return table(["Backend", "Static shapes", dynamic], rows)
