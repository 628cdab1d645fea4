"""Fills the report's template. Everything is escaped, and the page's policy lets only its own script run."""

from __future__ import annotations

import base64
import hashlib
from collections import Counter
from collections.abc import Callable, Sequence
from importlib import resources

import jinja2
import pygments
from markupsafe import Markup
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from fuzz.cases.printable import printable
from fuzz.filing.conformance import AXES, Conformance
from fuzz.filing.drafts import CERTAINTY, cut_log, spelled
from fuzz.filing.privacy import scrub
from fuzz.filing.reach import Reach
from fuzz.filing.report import plots
from fuzz.filing.report.curves import curves
from fuzz.filing.report.summary import COUNTS, Summary
from fuzz.replay import releases
from fuzz.store.finding import Finding, Status
from fuzz.store.folder import Store
from fuzz.store.marking import is_link
from harness.errors import UserError
from harness.verdict import Severity

_NOT_COUNTED = (Status.DUPLICATE, Status.WONTFIX)


def render(
    store: Store,
    findings: list[Finding],
    summary: Summary | None,
    problems: list[str],
    reach: Reach | None = None,
    tables: Sequence[Conformance] = (),
) -> str:
    lexer, formatter = PythonLexer(), HtmlFormatter(nowrap=True)

    def highlighted(read: Callable[[str], str], id: str) -> str:
        try:
            return Markup(pygments.highlight(printable(read(id)), lexer, formatter))
        except UserError as error:
            return scrub(str(error))

    templates = jinja2.Environment(
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    templates.filters.update(
        number=lambda number: f"{number:,.0f}",
        duration=_duration,
        scrub=scrub,
        cut_log=cut_log,
        spelled=spelled,
        in_words=releases.in_words,
        describe=releases.describe,
    )
    templates.tests["link"] = is_link
    script = _asset("page.js")
    severities = Counter(finding.severity for finding in findings if finding.status not in _NOT_COUNTED)
    return templates.from_string(_asset("page.html")).render(
        findings=sorted(findings, key=lambda finding: finding.status in _NOT_COUNTED),
        case=lambda id: highlighted(store.case, id),
        repro=lambda id: highlighted(store.repro, id),
        severities={severity: severities[severity] for severity in Severity if severities[severity]},
        run=summary,
        met={hit.id: hit for hit in summary.findings} if summary else {},
        counts=COUNTS,
        certainty=CERTAINTY,
        curves=list(curves(summary.timeline if summary else ())),
        reach=reach,
        tables=tables,
        axes=AXES,
        frame=plots,
        problems=problems,
        style=Markup(_asset("page.css")),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _asset(name: str) -> str:
    return resources.files("fuzz.filing.report").joinpath(name).read_text(encoding="utf-8")


def _duration(seconds: float) -> str:
    if seconds >= 5400:
        return f"{seconds / 3600:.1f} h"
    return f"{seconds / 60:.1f} min" if seconds >= 90 else f"{seconds:.0f} s"
