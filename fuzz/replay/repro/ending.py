"""The end of a script: it compiles, runs `observe` on both sides, and exits with the answer."""

from __future__ import annotations

import re
from dataclasses import dataclass

from harness import case
from harness.failures import scrub
from harness.targets.base import Target
from harness.verdict import Difference, Kind

_HANG_SECONDS = 20
_TEXT = re.compile("b?['\"]")  # `assert_close` takes none
_CANNOT_RUN = ["except Exception as error:", '    print("CANNOT RUN:", repr(error))', "    sys.exit(2)"]
_BUG = '    sys.exit("BUG: the compiled program differs from eager")'


@dataclass(frozen=True)
class Ending:
    source: str
    target: Target
    difference: Difference
    device: str
    stateful: bool  # `observe` builds the program, and takes a function that compiles it
    float64: bool  # judge by torch._dynamo.utils.same, with a float64 baseline
    has_earlier: bool

    def lines(self) -> list[str]:
        kind = self.difference.kind
        start = ["try:", *(f"    {line}" for line in self._setup()), *_CANNOT_RUN]
        if kind in (Kind.CRASH, Kind.HANG):
            return self._supervisor() + start + self._in_child() + self._all_clear()
        if kind is Kind.MISSING_EXCEPTION:
            return start + self._lost_error() + self._all_clear()
        lines = [*start, "try:", "    actual = observe(compiled)", "except Exception as error:", *self._no_compiler()]
        shown = r'print(f"eager:    {expected!r}\ncompiled: {actual!r}' + r"\nfloat64:  {exact!r}" * self.float64 + '")'
        if kind is Kind.EXCEPTION:
            return [*lines, *self._same_error(), shown, *self._all_clear()]
        lines += ['    sys.exit(f"CHANGED: the compiled program raises {error!r}")', shown]
        return lines + self._comparison() + self._all_clear()

    def compilation(self, settings: dict[str, object]) -> str:
        options = "".join(f", {key}={settings[key]}" for key in ("dynamic", "fullgraph") if key in settings)
        return self.target.spelling.replace("{options}", options)

    @property
    def _eager(self) -> str:
        return "lambda program: program" if self.stateful else "program"

    def _setup(self) -> list[str]:
        settings = case.settings(case.parse(self.source))
        lines = device_setup(self.device)
        for setting, text in self.target.preamble.items():
            lines += text.splitlines() if not setting or settings.get(setting) else []
        if (self.target.backend or self.target.builds_kernels) and re.search(
            r"rand|dropout|bernoulli|normal|uniform", self.source
        ):
            settings = {"inductor.fallback_random": True, **settings}
        for key, value in settings.items():
            prefix, _, flag = key.partition(".")
            if config := case.CONFIG_MODULES.get(prefix):
                lines += [f"import {config}"] * (f"import {config}" not in lines) + [f"{config}.{flag} = {value!r}"]
        lines += [f"{self.target.needs}  # some releases have none"] * bool(
            (self.stateful or self.target.steps) and self.target.needs
        )
        lines.append(f"compiled = {'lambda program: ' * self.stateful}{self.compilation(settings)}")
        if self.difference.kind is not Kind.MISSING_EXCEPTION:
            lines += self._uncompiled(f"expected = observe({self._eager})")
        if self.float64:
            lines += ["torch.set_default_dtype(torch.float64)", f"exact = observe({self._eager})"]
            lines.append("torch.set_default_dtype(torch.float32)")
        return lines + ["earlier_program()"] * self.has_earlier

    def _uncompiled(self, line: str) -> list[str]:
        compiles = "torch.compile(" in self.source or "@torch.compile" in self.source
        return ['with torch.compiler.set_stance("force_eager"):', f"    {line}"] if compiles else [line]

    def _no_compiler(self) -> list[str]:
        return ['    if "InvalidCxxCompiler" in repr(error):', "        sys.exit(2)"] * self.target.builds_kernels

    def _comparison(self) -> list[str]:
        if self.float64:
            return ["if not torch._dynamo.utils.same(expected, actual, exact, equal_nan=True):", _BUG]
        if self.difference.kind in (Kind.VALUE, Kind.GRAD, Kind.MUTATION) and not _TEXT.match(self.difference.eager):
            close = "    torch.testing.assert_close(actual, expected, equal_nan=True)"
            return ["try:", close, "except (AssertionError, TypeError):", _BUG]
        return ["if actual != expected:", _BUG]

    def _same_error(self) -> list[str]:
        failure = self.difference.failure
        assert failure
        mark = _stable_words(failure.message) or failure.type
        return [
            r'    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")',
            f'    same_error = "{mark}" in f"{{error!r}} {{error}} {{error.__context__!r}}"',
            '    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")',
        ]

    def _lost_error(self) -> list[str]:
        return [
            "try:",
            *(f"    {line}" for line in self._uncompiled(f"expected = observe({self._eager})")),
            "except Exception as error:",
            "    expected = error",
            "try:",
            "    actual = observe(compiled)",
            "except Exception as error:",
            *self._no_compiler(),
            "    actual = error",
            r'print(f"eager:    {expected!r}\ncompiled: {actual!r}")',
            "if isinstance(expected, Exception) != isinstance(actual, Exception):",
            '    sys.exit("BUG: only eager raises" if actual == "no error" else "CHANGED: only compiled raises")',
        ]

    def _all_clear(self) -> list[str]:
        if not self.target.backend:
            return ['print("OK: the bug is gone")']
        rejects = self.difference.kind is Kind.MISSING_EXCEPTION  # a fix may raise before any graph is finished
        counter = '["frames"]["total"]' if rejects else '["stats"]["unique_graphs"]'
        return [
            f"ran = torch._dynamo.utils.counters{counter}",
            'print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")',
            "sys.exit(0 if ran else 2)",
        ]

    def _supervisor(self) -> list[str]:
        on_hang, on_crash = ("BUG", "CHANGED") if self.difference.kind is Kind.HANG else ("CHANGED", "BUG")
        return [
            'if "--child" not in sys.argv:  # the compiled program takes its process with it',
            '    child = subprocess.run([sys.executable, __file__, "--child"], stdout=subprocess.PIPE, text=True)',
            '    print(child.stdout, end="")',
            "    if child.returncode == -signal.SIGALRM:",
            f'        sys.exit("{on_hang}: the compiled program hangs")',
            '    if "eager:" in child.stdout and "compiled:" not in child.stdout:',
            f'        sys.exit(f"{on_crash}: the compiled program kills its process (status {{child.returncode}})")',
            "    sys.exit(child.returncode if child.returncode in (0, 1) else 2)",
        ]

    def _in_child(self) -> list[str]:
        seconds = _HANG_SECONDS * (9 if self.target.builds_kernels or self.difference.kind is Kind.CRASH else 1)
        return [
            'print("eager:   ", expected, flush=True)',
            f"signal.alarm({seconds})",
            "try:",
            '    print("compiled:", observe(compiled))',
            "except Exception as error:",
            *["    torch.cuda.synchronize()  # raises again after a fault on the device"] * (self.device != "cpu"),
            '    print("compiled:", repr(error))',
            *self._no_compiler(),
            '    sys.exit("CHANGED: the compiled program raises")',
        ]


def device_setup(device: str) -> list[str]:
    return [f'torch.set_default_device("{device}")', "torch.backends.cudnn.allow_tf32 = False"] * (device != "cpu")


def _stable_words(message: str) -> str:
    """The longest stretch of the message that scrubbing leaves alone. After a colon there may have been a new line."""
    scrubbed = r"\b(?:N|NAME|DTYPE|NODE|PATH|TENSOR)\b|\[\.\.\]|['\"\\\u2018\u2019]|^C\+\+ compile error:|: "
    pieces = (piece.strip() for piece in re.split(scrubbed, scrub(message)))
    longest = max((piece for piece in pieces if piece in message), key=len, default="")
    return longest[:60].rpartition(" ")[0] if len(longest) > 60 else longest
