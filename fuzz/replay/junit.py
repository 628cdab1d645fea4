"""A replay as JUnit XML: worse than the record fails, a known bug or cannot-run is skipped, fixed passes."""

from __future__ import annotations

from collections.abc import Sequence
from xml.etree import ElementTree

from fuzz.cases.printable import one_line, printable
from fuzz.replay.replayer import Replay
from fuzz.store.finding import Replayed


def to_junit(release: str, replays: Sequence[Replay], damaged: dict[str, str]) -> str:
    """`damaged` maps the id of each unreadable finding to its message."""
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(root, "testsuite", name=f"findings on torch {release}")
    for replay in replays:
        name, seconds = one_line(replay.finding.id), f"{replay.seconds:.2f}"
        case = ElementTree.SubElement(suite, "testcase", classname="findings", name=name, time=seconds)
        if replay.result != Replayed.FIXED:
            message = one_line(f"{replay.result}: {replay.remark or replay.finding.title}")
            ElementTree.SubElement(case, "failure" if replay.worse else "skipped", message=message)
        ElementTree.SubElement(case, "system-out").text = printable(replay.outcome.output)
    for id, message in damaged.items():
        case = ElementTree.SubElement(suite, "testcase", classname="findings", name=one_line(id), time="0")
        ElementTree.SubElement(case, "error", message=one_line(message))
    suite.set("tests", str(len(suite)))
    suite.set("time", f"{sum(replay.seconds for replay in replays):.2f}")
    for attribute, tag in (("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
        suite.set(attribute, str(len(suite.findall(f"testcase/{tag}"))))
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, encoding="unicode")}\n'
