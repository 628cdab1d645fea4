"""[inductor] `custom_op` with `register_effect` gives a wrong state after the call (3 instead of 1)"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global note, log, program
    torch.manual_seed(0)
    @torch.library.custom_op("case::note", mutates_args=())
    def note(s: torch.Tensor, label: int) -> torch.Tensor:
        log.append((label, s.clone(memory_format=torch.contiguous_format)))
        return s.sum()

    log = []
    note.register_fake(lambda s, label: s.sum())

    note.register_effect(torch.library.EffectType.ORDERED)

    def program(x):
        a = x + 1
        b = note(a, 1)
        return a + note(x, 3)

    run = wrap(program)
    x = torch.tensor([1.0, 2.0])
    out = run(x)
    return log[0][0]

try:
    compiled = lambda program: torch.compile(program, backend="inductor")
    expected = observe(lambda program: program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    if "InvalidCxxCompiler" in repr(error):
        sys.exit(2)
    sys.exit(f"CHANGED: the compiled program raises {error!r}")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
try:
    torch.testing.assert_close(actual, expected, equal_nan=True)
except (AssertionError, TypeError):
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
