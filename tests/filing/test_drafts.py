import itertools
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from markdown_it import MarkdownIt

from fuzz.filing import drafts, markdown
from fuzz.filing.privacy import scrub
from fuzz.replay.runner import run_repro
from fuzz.store.cause import Cause, Certainty, Suspect, Workaround
from fuzz.store.finding import Signature

MARKDOWN = MarkdownIt()
HOSTILE = "```\n<img src=x> [a](https://example.com) @someone #1 *b* _c_ |\n````"


def test_the_draft_fills_the_form_and_its_script_runs(add, fuzz, python_with):
    add(
        "a",
        "fence = '''\n```\n'''\nprint('BUG: x')\nraise SystemExit(1)\n",
        eager="tensor(1.)",
        compiled="tensor(2.)",
        evidence="float64 agrees with eager",
        ladder={"dynamo": "agrees", "inductor": "differs", "inductor, dynamic": "differs otherwise: dtype"},
        results={"2.13.0": "reproduces", "2.6.0": "fixed"},
        log='  File "/home/someone/my env/lib/python3.11/site-packages/torch/_dynamo/x.py", line 1',
    )
    done = fuzz("issue", "a", "--python", python_with("2.13.0"))
    for part in (
        "# title of a\n\n### 🐛 Describe the bug",
        "IN YOUR OWN WORDS",
        "tensor(1.)",
        "tensor(2.)",
        "float64 agrees with eager",
        "| eager | agrees | not run |",
        "| inductor | **differs** | differs otherwise: dtype |",
        "Came after 2.6.0, by 2.13.0",
        '### Error logs\n\n```text\nFile "torch/_dynamo/x.py"',
        "### Versions\n\n```text\nPyTorch version: 2.13.0",
    ):
        assert part in done.stdout
    assert "someone" not in done.stdout and "gh issue" not in done.stdout
    assert "https://github.com/pytorch/pytorch/issues?q=" in done.stderr and "gh issue" not in done.stderr
    assert all(part in done.stderr for part in ("pt2-bug-report.yml", "topic: fuzzer", "fuzz explain a --record"))
    assert "not in the form" in fuzz("issue", "a", "--test").stderr
    [script] = [token.content for token in MarkdownIt().parse(done.stdout) if token.info == "python"]
    Path("cut.py").write_text(script)
    assert run_repro("cut.py").result == "reproduces"


def test_text_stays_text(make_finding):
    texts = dict.fromkeys(("title", "where", "eager", "compiled", "evidence", "log", "culprit"), HOSTILE)
    suspects, cure = (Suspect(HOSTILE, HOSTILE, 1, HOSTILE),), Workaround(HOSTILE, {HOSTILE: True}, HOSTILE)
    cause = Cause(HOSTILE, suspects, cure, stage=HOSTILE, listing=f"</details>\n\n{HOSTILE}")
    for finding in (make_finding("a", **texts), make_finding("a", **texts, cause=cause, ladder={"dynamo": HOSTILE})):
        html = MarkdownIt().render(drafts.draft(finding, "pass", HOSTILE))
        assert not any(tag in html for tag in ("<img", "<a ", "<em>"))
        assert html.count("<h3>") == 3 and "@someone" not in html.splitlines()[0]
        assert html.count("<details>") == html.count("</details>")
    assert parse_qs(urlsplit(drafts.form_link(finding)).query)["title"] == [" ".join(HOSTILE.split())]


def test_code_in_a_title_or_a_workaround_can_be_copied(make_finding):
    cause = Cause("2.13.0", workaround=Workaround("Put `a_ = b * c` under `@torch.compiler.disable`."))
    html = MarkdownIt().render(drafts.draft(make_finding("a", title="`add_` (`x < y`) fails", cause=cause), "", ""))
    assert "<h1><code>add_</code> (<code>x &lt; y</code>) fails</h1>" in html
    assert "Put <code>a_ = b * c</code> under <code>@torch.compiler.disable</code>." in html


def test_backticks_let_no_markup_through():
    pieces = ["`", " ", "\\", "<b>", "*", "(", "[a]", "_"]
    for text in map("".join, itertools.product(pieces, repeat=4)):
        for line in (f"a {text}` b", f"a `{text} <b>`"):
            tokens = MARKDOWN.parseInline(markdown.prose(line))[0].children
            assert {token.type for token in tokens} <= {"text", "code_inline"}, line


def test_guesses_give_way_to_a_flaw_that_was_read(make_finding):
    guess, read = Suspect("torch/a.py", "guessed", 1, ""), Suspect("torch/b.py", "seen", 1, "", Certainty.READ)
    for suspects, is_told in (((guess,), True), ((read, guess), False)):
        assert ("guessed" in drafts.draft(make_finding("a", cause=Cause("2.13.0", suspects)), "", "")) == is_told


def test_the_cause_is_in_the_draft_the_page_and_the_terminal(add, fuzz, python_with):
    suspects = (
        Suspect("torch/_inductor/lowering.py", "amin", 12, "falling back cures it", Certainty.SHOWN),
        Suspect("torch/_inductor/ir.py", "Reduction.create", 34, "it ran <b>"),
    )
    cure = Workaround("turn the pattern matcher off", {"inductor.pattern_matcher": False})
    cause = Cause("2.12.0", suspects, cure, stage="the kernel", listing="tmp0 = min(a, b)")
    add("a", cause=cause, ladder={"inductor": "differs", "aot_eager": "refuses: no-double-backward"})
    done = fuzz("issue", "a", "--no-env", "--python", python_with("2.13.0"))
    assert fuzz("report").exit_code == 0 and "fuzz explain" not in done.stderr
    page = Path("report.html").read_text()
    for text in (done.stdout, page, fuzz("show", "a").stdout):
        assert all(part in text for part in ("lowering.py:12", "falling back cures it", "guess", "2.12.0"))
        assert all(part in text for part in (cure.description, "tmp0 = min(a, b)", "refuses: no-double-backward"))
    assert "torch._inductor.config.pattern_matcher = False" in done.stdout and "it ran &lt;b&gt;" in page


@pytest.mark.parametrize(
    ("fields", "script", "warning"),
    [
        ({"upstream": "https://example.com/1"}, "", "already linked"),
        ({"target": "script"}, "", "TorchScript"),
        ({"target": "my:backend"}, "", "backend's authors"),
        ({"results": {"2.13.0": "reproduces", "2.16.0": "fixed"}}, "", "gone on 2.16.0"),
        ({}, "pass\n" * 100, "100 lines"),
        ({}, "close(a, b, atol=0)", "own tolerances"),
        ({}, "def program(x):\n    return x.argmax()", "indices"),
        ({}, "def program(x):\n    return torch.rand_like(x)", "fallback_random"),
        ({}, "open('/home/someone/data')", "local path"),
    ],
)
def test_warnings(make_finding, fields, script, warning):
    assert warning in " ".join(drafts.warnings(make_finding("a", **fields), script, "2.13.0"))
    assert warning not in " ".join(drafts.warnings(make_finding("a"), "", "2.13.0"))


@pytest.mark.parametrize(
    ("text", "scrubbed"),
    [
        (
            "g++ /tmp/torchinductor_jdoe/ab/cab.cpp -I/home/jdoe/v/site-packages/torch/include",
            "g++ cab.cpp -Itorch/include",
        ),
        ("PATH=/home/jdoe/bin:/home/jdoe", "PATH=bin:~"),
        ("at /Users/J/src/pytorch/torch/_inductor/ir.py:12", "at torch/_inductor/ir.py:12"),
        (r'File "C:\Users\Jane Doe\case.py"', 'File "case.py"'),
        ("jdoe@box and jdoe99 by annabel", "jdoe@box and jdoe99 by user"),
        ("a / b, x/y/z, https://github.com/pytorch/pytorch/issues/1", ""),
    ],
)
def test_scrubbing(monkeypatch, text, scrubbed):
    monkeypatch.setenv("LOGNAME", "annabel")
    assert scrub(text) == (scrubbed or text)


def test_a_long_log_keeps_the_innermost_frames_and_the_error():
    frames = "".join(f'  File "f{n}.py", line 1, in f\n    call()\n    ^^^^^^\n' for n in range(50))
    noise = "note\n" * 100
    log = drafts.cut_log(f"Traceback:\n{frames}CppError: failed\n{noise}k.cpp:1: error: bad\n{noise}Set TORCH_LOGS=x")
    assert all(part in log for part in ("44 outer frames", "f49.py", "CppError: failed", "error: bad"))
    assert "f0.py" not in log and "TORCH_LOGS" not in log and len(log.splitlines()) <= 45


def test_the_search_is_for_what_the_bug_needs(make_finding):
    signature = Signature("inductor", "value", ("detach", "set", "with:write"))
    finding = make_finding("a", title="wrong result with `detach` and `set`, with a write", signature=signature)
    assert drafts.search_link(finding).endswith("?q=is%3Aissue+detach+set+write")
