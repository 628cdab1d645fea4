"""From a divergence of `export` to its finding. Each case asks whether it is exported, so it differs on any torch."""

import pytest

from fuzz.filing import demo, drafts
from fuzz.reduction import containers
from fuzz.reduction.proposal import Subject
from fuzz.store.finding import Signature
from fuzz.triage.features import features
from fuzz.triage.investigation import Investigation
from fuzz.triage.known import Divergence, Known, match, recognise
from fuzz.triage.merging import same_cause

pytestmark = pytest.mark.xdist_group("confirming")
SCALED = "return x * (3 if torch.compiler.is_exporting() else 2)"
REBINDING = """\
import torch
class Inner(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("count", torch.zeros(2))
    def forward(self, x):
        self.count = self.count + (0 if torch.compiler.is_exporting() else 1)
        return x.sin()
program = torch.nn.Sequential(Inner())
def make_inputs(): return (torch.ones(2),)
"""


def test_a_finding_keeps_only_the_settings_that_it_needs_and_its_draft_runs(lane, checker, case, capsys):
    settings = 'SETTINGS = {"export.decompose": True, "export.reload": True, "dynamic": True}\n'
    source = case(f"y = x.cos(); {SCALED}, y", rest=settings)
    divergence = Divergence.of(source, checker.check(source, "export"))
    new = Investigation(checker, lane.confirmer, [], "test", with_inductor=False).conclude(divergence).new
    assert (new.finding.target, new.finding.ladder["export, dynamic"]) == ("export", "differs")
    assert "SETTINGS" not in new.case and "cos" not in new.case and "run_decompositions" not in new.repro
    assert "`torch.export.export` differs from eager" in drafts.draft(new.finding, new.repro, "")
    assert '"oncall: export"' in drafts.labels(new.finding)
    exec(demo.script(new.finding, new.repro), {})
    eager, compiled = (line.partition(" ")[2] for line in capsys.readouterr().out.splitlines())
    assert eager != compiled


def test_a_known_assignment_to_a_buffer_explains_no_other_wrong_value(checker, case):
    known = [Known("rebound", Signature("export", "value", ("state:rebound",)))]
    hits, left = recognise(checker, known, REBINDING, checker.check(REBINDING, "export"))
    assert ([hit.suspect for hit in hits], left) == (["rebound"], None)
    for source in (case(SCALED), REBINDING.replace("return x.sin()", SCALED)):
        assert recognise(checker, known, source, checker.check(source, "export"))[1]


def test_a_signature_from_before_assignments_were_noted_is_still_recognised():
    stored = Known("old", Signature("aot_eager", "value", ("sin",)), is_alias=True)
    assert "state:rebound" in features(REBINDING)
    assert match([stored], Signature("aot_eager", "value", ("sin", "state:rebound"))) == stored


@pytest.mark.parametrize(("target", "is_one"), [("export", True), ("inductor", False)])
def test_the_silent_forms_of_one_operator_are_one_cause_only_where_no_kernel_is_built(target, is_one):
    assert same_cause(Signature(target, "value", ("data",)), Signature(target, "shape", ("data",))) is is_one


def test_items_of_nested_inputs_are_dropped_but_no_number_of_a_tensor(case):
    source = case("return x", 'x = {"a": torch.tensor([1.0, 2.0]), "b": [3, 4]}')
    made = [text.partition("x = ")[2].splitlines()[0] for text in containers.drop_items(Subject(source, None))]
    assert made == [
        '{"a": torch.tensor([1.0, 2.0])}',
        '{"b": [3, 4]}',
        '{"a": torch.tensor([1.0, 2.0]), "b": [3]}',
        '{"a": torch.tensor([1.0, 2.0]), "b": [4]}',
    ]
