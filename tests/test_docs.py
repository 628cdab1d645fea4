import re
import shutil
import subprocess
import sys
import types
from pathlib import Path

import pytest

from fuzz.campaign.options import read_config
from harness.rules import read_rules

DOCS = Path(__file__).resolve().parents[1] / "docs"


def yaml_in(page):
    return re.search(r"(?s)```yaml\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"))[1]


def test_the_example_record_loads(store):
    store.folder("a").mkdir(parents=True)
    (store.folder("a") / "finding.yaml").write_text(yaml_in("findings.md"))
    assert store.get("a").history == [("2.1.2", "fixed"), ("2.13.0", "reproduces")]


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint")
def test_the_example_workflow_passes_actionlint():
    done = subprocess.run(["actionlint", "-"], input=yaml_in("regression.md"), capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


@pytest.mark.parametrize("page", [*DOCS.glob("*.md"), *DOCS.parent.glob("*.md")], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / (path or page.name)
        assert target.exists()
        if anchor:
            headings = re.findall("(?m)^#+ (.*)", target.read_text().lower())
            assert anchor in [re.sub(r"[^\w -]", "", name).replace(" ", "-") for name in headings]  # as GitHub does


def test_the_example_config_and_rules_load(tmp_path):
    (tmp_path / "config.yaml").write_text(yaml_in("commands.md"))
    (tmp_path / "rules.yaml").write_text(yaml_in("verdicts.md"))
    assert read_config(tmp_path / "config.yaml").weights == {"amin": 3}
    assert [rule.name for rule in read_rules(tmp_path / "rules.yaml")] == ["no-complex"]


def test_the_example_of_a_backend_s_test_suite_runs(monkeypatch):
    graphs = []
    module = types.SimpleNamespace(backend=lambda graph, inputs: graphs.append(graph) or graph.forward)
    monkeypatch.setitem(sys.modules, "mypackage.compiler", module)
    text = re.search(r"(?s)```python\n(.*?)```", (DOCS / "backends.md").read_text())[1]
    exec(text.replace("deadline=None", "deadline=None, max_examples=3, derandomize=True"), scope := {})
    scope["test_backend"]()
    assert graphs
