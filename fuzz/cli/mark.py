"""`fuzz mark`: record a person's decision about findings. Only `finding.yaml` changes."""

from __future__ import annotations

import dataclasses

import click

from fuzz.cases.printable import one_line
from fuzz.cli.selection import findings_option, select
from fuzz.store import marking
from fuzz.store.finding import Finding, Status
from fuzz.store.selection import Selection

_STATUSES = [status.value for status in Status if status != Status.DUPLICATE]


@click.command("mark")
@click.argument("ids", metavar="ID... [STATUS]", nargs=-1, required=True)
@findings_option
@click.option("--status", type=click.Choice(_STATUSES), help="Set the status. It may also follow the ids as a word.")
@click.option("--upstream", metavar="URL", help="Link the upstream issue; an open finding becomes reported.")
@click.option("--title", help="Set the title.")
@click.option("--note", metavar="TEXT", help="Say why, in words that are shown with the finding.")
@click.option("--duplicate-of", "--merge-into", "into", metavar="ID", help="Merge into another finding.")
@click.option("--split", is_flag=True, help="Undo a merge.")
@click.option("--split-alias", multiple=True, type=int, metavar="N", help="Declare alias N to be another bug.")
def command(
    ids: tuple[str, ...],
    selection: Selection,
    status: str | None,
    upstream: str | None,
    title: str | None,
    note: str | None,
    into: str | None,
    split: bool,
    split_alias: tuple[int, ...],
) -> None:
    """Set a status or an upstream link, merge duplicates, or split them again."""
    if status is None and len(ids) > 1 and ids[-1] in _STATUSES:
        ids, status = ids[:-1], ids[-1]
    if sum(map(bool, (status, into, split))) > 1:
        raise click.UsageError("--status, --duplicate-of and --split each set the status. Give one of them.")
    if not (status or into or split or split_alias or title or upstream is not None or note is not None):
        raise click.UsageError(
            "Say what to change: --status, --upstream, --title, --note, --duplicate-of, --split or --split-alias."
        )
    findings, _ = select(selection, ids)
    primaries = {f.id: marking.merge_target(selection, f.id, selection.as_id(into)) for f in findings} if into else {}

    def change(finding: Finding) -> Finding:
        if upstream is not None:
            finding = marking.set_upstream(finding, upstream)
        if title:
            finding = dataclasses.replace(finding, title=title)
        if note is not None:
            finding = dataclasses.replace(finding, note=note)
        if status:
            finding = marking.set_status(finding, Status(status))
        if into:
            finding = marking.merge(finding, primaries[finding.id])
        return marking.split_aliases(marking.split(finding) if split else finding, split_alias)

    for finding in findings:
        change(finding)  # a refusal comes before the first write
    for finding in findings:
        new = selection.update(finding.id, change)
        state = f"duplicate of {new.duplicate_of}" if new.duplicate_of else new.status
        apart = [f"split off {signature}" for signature in new.distinct if signature not in finding.distinct]
        click.echo(one_line(f"{new.id}: {', '.join(filter(None, [state, new.upstream, *apart]))}"))
