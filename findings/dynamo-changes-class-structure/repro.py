"""[dynamo] stale result ([1, 1] instead of 2) after the caller changes the `class` and changes the `function`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global A, program, drive
    torch.manual_seed(0)
    class A:
        def step(self, k):
            return torch.ones(2)

    def program():
        return A().step(2)

    def drive(run, inputs):
        out1 = run()
        A.step = lambda self, k: 2
        out2 = run()
        return out2

    run = wrap(program)
    out = drive(run, ())
    return type(out).__name__, len(out) if isinstance(out, (tuple, list, dict)) else None

try:
    compiled = lambda program: torch.compile(program, backend="eager")
    expected = observe(lambda program: program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    sys.exit(f"CHANGED: the compiled program raises {error!r}")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
if actual != expected:
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
