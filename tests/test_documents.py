from dataclasses import dataclass, field

import pytest

from harness import documents
from harness.errors import UserError
from harness.verdict import Kind


@dataclass(frozen=True)
class Rule:
    name: str
    kind: Kind = Kind.VALUE


@dataclass(frozen=True)
class Config:
    jobs: int = 4
    hours: float = 1.0
    strict: bool = False
    rules: tuple[Rule, ...] = ()
    notes: dict[str, str] = field(default_factory=dict)


CLEAN = "jobs: null\nstrict: yes\nrules:\n  - name: café\n    kind: grad\nnotes:\n  2.10: no\n"


def load(tmp_path, content):
    path = tmp_path / "my config.yaml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return documents.load(path, Config)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "format: 1\n" + CLEAN,
        f"---\n{CLEAN}---\n",
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("  ", "\t"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-32"),
        CLEAN.replace("strict: ", "strict:\u00a0"),
        CLEAN.replace("yes", "TRUE  # a comment"),
    ],
)
def test_files_as_people_save_them_read_alike(tmp_path, content):
    assert load(tmp_path, content) == Config(4, 1.0, True, (Rule("café", Kind.GRAD),), {"2.10": "no"})


def test_blank_keys_and_empty_files_take_the_defaults(tmp_path):
    assert load(tmp_path, "# nothing\n") == load(tmp_path, "hours:\nrules:\n") == Config()


def test_aliases_and_merges_work(tmp_path):
    rules = load(tmp_path, "rules:\n- &a {name: a, kind: grad}\n- {<<: *a, name: b}\n").rules
    assert rules == (Rule("a", Kind.GRAD), Rule("b", Kind.GRAD))


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(60))
REFUSED = {
    "line 2: unknown key 'job'. Did you mean 'jobs'?": "hours: 2\njob: 1",
    "not 'gard'. Did you mean 'grad'?": "rules:\n- name: a\n  kind: gard",
    "line 1: 'jobs' should be a valid integer, not '1.5'": "jobs: 1.5",
    "'hours' should be a finite number": "hours: nan",
    "'rules' should be a list": "rules: a",
    "line 2: a value for 'name' is missing": "rules:\n- kind: grad",
    "line 3: unknown key 'nmae'. Did you mean 'name'?": "rules:\n- name: a\n- nmae: b",
    "format 0 does not exist": "format: 0",
    "line 2: 'jobs' is given twice": "jobs: 1\njobs: 2",
    "line 2: format 2 is newer": "novel: 1\nformat: 2",
    "the file must be a mapping": "- a",
    "a second YAML document": "jobs: 1\n---\njobs: 2",
    "put quotes around": "jobs: a: b",
    "Markdown fence": "```yaml\njobs: 1\n```",
    "merge conflict": "jobs: 1\n<<<<<<< HEAD\nhours: 1\n=======\n",
    "line 2: not valid YAML: the character U+0007": "jobs: 1\nhours: \a",
    "line 2: is not valid UTF-8": b"jobs: 1\n# caf\xe9",
    "nested deeper": "[" * 100,
    "line 1: ": "[" * 100_000,
    "aliases expanded": BOMB,
    "limit of 20 levels": "rules: &a [*a]",
    "larger than the limit": "#" * (documents.MAX_BYTES + 1),
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_bad_file_gets_its_name_place_and_cause(tmp_path, message):
    with pytest.raises(UserError) as error:
        load(tmp_path, REFUSED[message])
    assert "my config.yaml" in str(error.value)
    assert message in str(error.value)


def test_only_regular_files_are_read(tmp_path):
    with pytest.raises(UserError, match="not a regular file"):
        documents.read_text(tmp_path)
    with pytest.raises(UserError, match="cannot be read"):
        documents.read_text(tmp_path / "missing")
