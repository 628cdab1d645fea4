"""Where the shipped data lies: inside the package when installed from a wheel, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

CORPUS = _ROOT / "corpus"
FINDINGS = _ROOT / "findings"
