"""`fuzz issue`: print a draft of an upstream report. Advice goes to standard error; nothing is submitted."""

from __future__ import annotations

import shlex
from pathlib import Path

import click

from fuzz.cli import options
from fuzz.cli.selection import findings_option
from fuzz.filing import drafts
from fuzz.replay import interpreters
from fuzz.store.selection import Selection
from harness.files import write_atomically


@click.command("issue")
@click.argument("id")
@findings_option
@click.option("-o", "--output", type=options.FILE, help="Write the draft to this file.")
@click.option("--python", metavar="EXE", help="Describe this interpreter under Versions.")
@click.option("--no-env", is_flag=True, help="Skip torch's collect_env, which takes some seconds.")
def command(id: str, selection: Selection, output: Path | None, python: str | None, no_env: bool) -> None:
    """Draft a report for PyTorch's torch.compile form. You add your own words, and you submit it."""
    finding = selection.get(id)
    store = selection.home(finding.id)
    repro = store.repro(finding.id)
    interpreter = interpreters.inspect(python)
    warnings = drafts.warnings(finding, repro, interpreter.release)
    versions = None if no_env else drafts.collect_versions(interpreter)
    if not versions:
        versions = f"PyTorch version: {interpreter.version}"
        warnings.append("Paste the output of `python -m torch.utils.collect_env` under Versions.")
    text = drafts.draft(finding, repro, versions)
    if output:
        write_atomically(output, text)
    else:
        click.echo(text.encode("utf-8", "backslashreplace"), nl=False)
    advice = [f"Wrote {output}." if output else "", *(f"Warning: {warning}" for warning in warnings)]
    if finding.fit_for_upstream:
        advice += [
            "Nothing has been submitted. PyTorch refuses reports that come from a program alone, so:",
            f"  1. Search for duplicates: {drafts.search_link(finding)}",
            f"  2. {'' if output else 'Save the draft with -o issue.md. '}"
            "Run the script yourself, and put your own words in the marked place.",
            f"  3. Submit it: {drafts.gh_command(finding, str(output or 'issue.md'))}",
            f"  4. Keep the link: fuzz mark {shlex.quote(finding.id)} --upstream URL",
        ]
    click.echo("\n".join(advice), err=True)
