"""Recognises known bugs in a Python case. It has many independent results, so each that differs is judged by itself."""

from __future__ import annotations

import re
from dataclasses import replace

from fuzz.cases import languages, syntax
from fuzz.cases.checker import Checker
from fuzz.cases.editor import Editor
from fuzz.reduction.proposal import Subject
from fuzz.reduction.python import edits, slicing
from fuzz.store.finding import Signature
from fuzz.triage import identity, python
from harness.verdict import Difference, Result, Verdict

_RESULTS = 4  # looked at, in one program
_SUSPECTS = 3  # tried against one of them

Bugs = list[tuple[str, Signature]]
Hit = tuple[str, str, Difference]  # a bug's id, and the case and the difference that showed it


def explain(checker: Checker, bugs: Bugs, source: str, result: Result) -> tuple[list[Hit], str, Result]:
    """The hits, and a case with the result that they leave unexplained. A case about tensors comes back as it is."""
    hits: list[Hit] = []
    if not languages.is_python(languages.gathered(checker.call(languages.PROBE, source))):
        return hits, source, result
    firsts: dict[str, Difference] = {}
    for difference in result.unaccepted:
        firsts.setdefault(re.sub(r"^(\w*(\[\d+\])?).*", r"\1", difference.place.subject), difference)
    for difference in list(firsts.values())[:_RESULTS]:
        text, part, shown = identity.symptom(difference), source, replace(result, differences=(difference,))
        if identity.is_self_evident(text) and any(signature.symptom == text for _, signature in bugs):
            return hits, source, shown
        for candidate in slicing.keep_relevant(Subject(source, checker.call), difference):
            if _shows(outcome := checker.check_all([candidate], result.target, valid_only=True)[0], text):
                part, shown = candidate, outcome
                break
        if not (id := _culprit(checker, bugs, part, result.target, text, is_sliced=part != source)):
            return hits, part, shown
        hits.append((id, part, shown.unaccepted[0]))
    return hits, source, Result(result.target, Verdict.AGREE)


def _culprit(checker: Checker, bugs: Bugs, source: str, target: str, text: str, is_sliced: bool) -> str:
    """The suspect with the most evidence, among those whose trigger the difference goes away with."""
    by_line = checker.call(languages.PROBE, source) or {}
    present = languages.gathered(by_line)
    suspects = {id: python.constructs(each) for id, each in bugs if python.is_suspect(each, text, present, is_sliced)}
    for id in sorted(suspects, key=lambda id: -len(python.evidence(suspects[id])))[:_SUSPECTS]:
        places = ([line for line in by_line if name in by_line[line]] for name in sorted(python.core(suspects[id])))
        (result,) = checker.check_all([_without(source, min(places, key=len))], target, valid_only=True)
        has_run = result.verdict is not Verdict.INVALID and not result.eager_raised
        if not _shows(result, text) and (has_run or is_sliced):  # of a slice, nothing may be left to run
            return id
    return ""


def _without(source: str, lines: list[int]) -> str:
    editor = Editor(source)
    before = edits.bound(editor.tree)
    for block in list(syntax.blocks(editor.tree)):
        block[:] = [node for node in block if node.lineno not in lines]
    return edits.without_users(editor, before)


def _shows(result: Result, text: str) -> bool:
    return any(python.family(identity.symptom(d)) == python.family(text) for d in result.unaccepted)
