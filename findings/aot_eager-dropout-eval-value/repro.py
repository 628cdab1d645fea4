"""[aot_eager] `Dropout` with `eval` gives a wrong result ([1, 2] instead of [2, 3]), given an in-place write"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global layer1, program
    torch.manual_seed(0)
    layer1 = torch.nn.Dropout(0.5).eval()

    def program(x):
        layer1(x).add_(1)
        return x

    run = wrap(program)
    torch.manual_seed(0)
    x = torch.tensor([1.0, 2.0])
    out = run(x)
    return out

try:
    compiled = lambda program: torch.compile(program, backend="aot_eager")
    expected = observe(lambda program: program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    sys.exit(f"CHANGED: the compiled program raises {error!r}")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
try:
    torch.testing.assert_close(actual, expected, equal_nan=True)
except (AssertionError, TypeError):
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
