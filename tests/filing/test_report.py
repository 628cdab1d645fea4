import html
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from fuzz.filing.report.curves import pace

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
HOSTILE = '"></pre></script><img src=x><script>document.title = "run"</script>'
SUMMARY = {
    "format": 1,
    "seed": 7,
    "torch": "2.13.0",
    "programs": 1234,
    "targets": {"inductor": {"checked": 1234, "agree": 1200}},
    "findings": [{"id": "b", "new": True, "hits": 9}, {"id": "c", "hits": 10}],
    "cpu": {"checking": 90, "reducing": 30},
    "accepted": {"double-backward": {"count": 3, "reason": HOSTILE, "link": "javascript:x"}},
    "inconclusive": {HOSTILE: 4},
    "timeline": [{"seconds": 60 * n, "programs": 100 * n, "findings": n // 4, "coverage": 9 * n} for n in range(11)],
}

# The page is in a frame, so that its own content policy stays in force.
DRIVER = """<iframe srcdoc="{page}" onload="drive(this.contentDocument)"></iframe><script>
function drive(page) {{
  const shown = () => [...page.querySelectorAll(".finding")].filter((row) => row.offsetParent).map((row) => row.id.at(-1)).join("");
  const set = (selector, value) => {{
    page.querySelector(selector).value = value;
    page.querySelector(selector).dispatchEvent(new Event("input"));
    return shown();
  }};
  const sort = (key) => (page.querySelector(`[data-sort=${{key}}]`).click(), shown());
  const seen = [shown(), sort("hits"), sort("hits"), set("[data-filter=target]", "inductor"), set("#search", "unbind")];
  document.body.textContent = JSON.stringify([...seen, page.title, page.images.length]);
}}</script>"""  # noqa: E501


@pytest.fixture
def report(add, fuzz):
    add("a", severity="metadata", case="x.unbind()", results={"2.6.0": "fixed", "2.13.0": "reproduces"})
    add("b", **dict.fromkeys(("title", "eager", "compiled", "log", "upstream", "case", "repro", "target"), HOSTILE))
    add("c", severity="crash")

    def report(summary):
        if summary is not None:
            Path(".fuzz").mkdir(exist_ok=True)
            Path(".fuzz/summary.json").write_text(json.dumps(summary))
        assert fuzz("report").exit_code == 0
        return Path("report.html").read_text()

    return report


def test_what_is_not_counted_comes_last(add, report):
    add("0", severity="wrong-result", status="wontfix")
    assert re.findall(r'id="finding-(\w)"', report(None)) == ["b", "c", "a", "0"]


def test_the_page_is_whole_and_text_stays_text(report):
    page = report(SUMMARY)
    assert page.count("<script") == 1 and "<img" not in page and "href=" not in page
    assert page.count("<polyline") == 3
    assert all(part in page for part in ("1,234", "75%", "double-backward", "2.6.0 absent", "2.13.0 reproduces"))


@pytest.mark.parametrize(
    ("summary", "note"),
    [
        (None, "no run summary"),
        ([], "is damaged"),
        ({"programs": "many"}, "is not a run"),
        ({"format": 2}, "has format 2"),
        ({"timeline": [{"seconds": 0}]}, "Findings over time"),
    ],
)
def test_the_findings_need_no_usable_summary(report, summary, note):
    page = report(summary)
    assert note in page and "title of a" in page


def test_a_run_that_slows_down_and_grows_shows_it(report):
    timeline = [
        {"seconds": 60 * n, "cpu_seconds": 120 * n, "programs": 200 * min(n, 12) + 50 * max(0, n - 12)}
        | {"new_findings": n, "megabytes": 1000 + 10 * n}
        for n in range(25)
    ]
    assert pace(timeline) == [(120 * n, 100 if n < 6 else 25) for n in range(12)]
    page = report(SUMMARY | {"timeline": timeline})
    for curve, last in ("New findings", "24"), ("Programs a CPU-minute", "25"), ("Megabytes of memory", "1,240"):
        assert f"{curve} over time <b>{last}</b>" in page


@pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium")
def test_sorting_and_filtering_in_a_browser(report, tmp_path):
    driver = tmp_path / "driver.html"
    driver.write_text('<meta charset="utf-8">' + DRIVER.format(page=html.escape(report(SUMMARY))))
    flags = ["--headless", "--no-first-run", f"--user-data-dir={tmp_path / 'profile'}", "--dump-dom"]
    flags += [f"--disable-{part}" for part in ("gpu", "quic", "background-networking", "component-update", "sync")]
    flags += ["--host-resolver-rules=MAP * ~NOTFOUND"] + ["--no-sandbox"] * (os.geteuid() == 0)
    dom = subprocess.run([CHROMIUM, *flags, driver.as_uri()], capture_output=True, text=True, timeout=120).stdout
    seen = json.loads(re.search(r"<body>(\[.*\])", dom)[1])
    assert seen == ["bca", "cba", "abc", "ac", "a", "eagerdiff report", 0]
