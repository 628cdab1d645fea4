"""`fuzz issue`: print a draft of an upstream report, or a test. Advice goes to standard error; nothing is submitted."""

from __future__ import annotations

import shlex
from pathlib import Path

import click

from fuzz.cli import options
from fuzz.cli.selection import findings_option
from fuzz.filing import drafts, regression
from fuzz.replay import interpreters
from fuzz.store.selection import Selection
from harness.errors import UserError
from harness.files import write_atomically


@click.command("issue")
@click.argument("id")
@findings_option
@click.option("-o", "--output", type=options.FILE, help="Write to this file.")
@click.option("--python", metavar="EXE", help="Describe this interpreter under Versions.")
@click.option("--no-env", is_flag=True, help="Skip torch's collect_env, which takes some seconds.")
@click.option("--test", is_flag=True, help="Write a regression test for PyTorch's own suite, in place of the draft.")
def command(id: str, selection: Selection, output: Path | None, python: str | None, no_env: bool, test: bool) -> None:
    """Draft a report for PyTorch's torch.compile form. You add your own words, and you submit it."""
    finding = selection.get(id)
    store = selection.home(finding.id)
    repro = store.repro(finding.id)
    if test:
        if (text := regression.test_file(finding, repro)) is None:
            raise UserError(
                f"{store.folder(finding.id) / 'repro.py'}: is not in the form that eagerdiff writes, "
                "so no test can be made of it. `fuzz add` makes a finding with such a script from a case."
            )
        _write(text, output)
        click.echo("It fails while the bug is there. Torch's test utilities need expecttest and numpy.", err=True)
        return
    interpreter = interpreters.inspect(python)
    warnings = drafts.warnings(finding, repro, interpreter.release)
    versions = None if no_env else drafts.collect_versions(interpreter)
    if not versions:
        versions = f"PyTorch version: {interpreter.version}"
        warnings.append("Paste the output of `python -m torch.utils.collect_env` under Versions.")
    _write(drafts.draft(finding, repro, versions), output)
    advice = [f"Warning: {warning}" for warning in warnings]
    if finding.fit_for_upstream:
        advice += [
            "Nothing has been submitted. PyTorch refuses reports that come from a program alone, so:",
            f"  1. Search for duplicates: {drafts.search_link(finding)}",
            f"  2. {'' if output else 'Save the draft with -o issue.md. '}"
            "Run the script yourself, and put your own words in the marked place.",
            f"  3. Paste each section into its field of the form: {drafts.form_link(finding)}",
            f"  4. Add the label {drafts.labels(finding)}, or comment: @pytorchbot label {drafts.labels(finding)}",
            f"  5. Keep the link: fuzz mark {shlex.quote(finding.id)} --upstream URL",
        ]
    click.echo("\n".join(advice), err=True)


def _write(text: str, output: Path | None) -> None:
    if output:
        write_atomically(output, text)
        click.echo(f"Wrote {output}.", err=True)
    else:
        click.echo(text.encode("utf-8", "backslashreplace"), nl=False)
