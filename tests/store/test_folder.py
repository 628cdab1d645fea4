import errno
import os
import random
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from fuzz.store.finding import Signature
from fuzz.store.folder import Store
from harness.errors import UserError


@pytest.mark.parametrize("text", ["null", "~", " a: b # c ", "two\n\tlines \n", "\x1b[0m\0é\r\n", "a\u2028b\x85\n"])
def test_any_text_reads_back_the_same(store, make_finding, text):
    signature = Signature(text, text, (text,))
    finding = make_finding("a", title=text, log=text, signature=signature, aliases=(signature,), ladder={text: text})
    assert store.add(finding, "case", "repro") == (finding, True)
    assert Store(store.path).load() == ([finding], {})


def test_a_huge_log_keeps_both_ends(add):
    log = add("a", log="first\n" + "x" * 3_000_000 + "\nlast").log
    assert log.startswith("first") and log.endswith("last") and len(log) < 20_000


def test_a_known_signature_or_alias_is_not_stored_again(store, add, make_finding):
    alias = Signature("inductor", "other", ("add_",))
    first = add("a", aliases=(alias,))
    for signature in (first.signature, alias):
        assert store.add(make_finding("b", signature=signature), "", "") == (first, False)
    assert os.listdir(store.path) == ["a"]


def test_ids_are_made_safe_and_unique(add):
    wishes = ["../../Évil name", "evil name", "..", "word-" * 40]
    assert [add(wish).id for wish in wishes] == ["evil-name", "evil-name-2", "finding", "-".join(["word"] * 12)]


def test_no_write_leaves_the_folder(store, add, tmp_path):
    add("a")
    with pytest.raises(UserError, match="not a finding's id"):
        store.add_example("../a", "")
    (tmp_path / "outside").mkdir()
    (store.folder("a") / "examples").symlink_to(tmp_path / "outside")
    with pytest.raises(UserError, match="symbolic link"):
        store.add_example("a", "")
    assert not os.listdir(tmp_path / "outside")


def test_a_damaged_finding_does_not_stop_the_others(store, add):
    assert store.load() == ([], {})
    good = add("a")
    (store.folder(add("b").id) / "finding.yaml").write_text("format: 9\n")
    (store.folder(add("c").id) / "finding.yaml").unlink()
    findings, damaged = store.load()
    newer, missing = damaged.values()
    assert findings == [good]
    assert "b/finding.yaml, line 1: format 9 is newer" in newer and "c/finding.yaml" in missing


def test_replace_keeps_the_examples(store, add):
    finding = add("a")
    assert [store.add_example("a", text).name for text in ("x", "y", "x")] == ["1.py", "2.py", "1.py"]
    store.replace(replace(finding, statements=1), "new case", "new repro")
    assert (store.get("a").statements, store.case("a"), store.repro("a")) == (1, "new case", "new repro")
    assert [path.read_text() for path in store.examples("a")] == ["x", "y"]


def test_a_replace_cut_between_its_two_renames_is_undone(store, add):
    finding = add("a")
    (store.path / ".staging/.git/retired").mkdir(parents=True)
    store.folder("a").rename(store.path / ".staging/.git/retired" / "a")
    assert store.load() == ([finding], {})


def test_a_full_disk_changes_nothing(store, add, monkeypatch):
    finding = add("a")

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    for write in (lambda: add("b"), lambda: store.update("a", lambda old: replace(old, title="new"))):
        with pytest.raises(OSError, match="No space"):
            write()
    assert store.load() == ([finding], {}) and os.listdir(store.path) == ["a"]


def test_writers_take_turns(store, make_finding):
    def work(_):
        own = Store(store.path)
        added = own.add(make_finding("a"), "", "")[1]
        for _ in range(10):
            own.update("a", lambda old: replace(old, statements=old.statements + 1))
        return added

    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(work, range(4))) == 1
    assert store.get("a").statements == 40


WRITER = """
import dataclasses, itertools
from fuzz.store.folder import Store
store = Store("findings")
print(flush=True)
for n in map(str, itertools.count()):
    store.replace(dataclasses.replace(store.get("a"), title=n), n, n)
"""


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_kill_leaves_a_whole_finding_and_nothing_for_git_to_see(store, add):
    add("a", repro="0", case="0", title="0")
    subprocess.run(["git", "init", "-q"], check=True)
    for _ in range(10):
        with subprocess.Popen([sys.executable, "-c", WRITER], stdout=subprocess.PIPE) as writer:
            assert writer.stdout.readline()
            time.sleep(random.uniform(0, 0.05))
            writer.kill()
        assert store.get("a").title == store.case("a") == store.repro("a")
        seen = subprocess.check_output(["git", "status", "--short", "--untracked-files=all"], text=True)
        assert seen.split()[1::2] == ["findings/a/case.py", "findings/a/finding.yaml", "findings/a/repro.py"]


@pytest.mark.parametrize(
    ("release", "expected"),
    [("2.1.0", "fixed"), ("2.8.0", "reproduces"), ("2.14.1", "reproduces"), ("2.16.1", "fixed"), ("2.18.0", "fixed")],
)
def test_a_release_with_no_record_takes_after_its_neighbours(add, release, expected):
    results = {"2.6.0": "fixed", "2.13.0": "reproduces", "2.16.0": "fixed", "2.17.0": "cannot-run"}
    assert add("a", results=results).expected(release) == expected
