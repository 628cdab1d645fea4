import re
import shutil
import subprocess
from pathlib import Path

import pytest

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
