"""[inductor] `backward` with `grad` scales the result by 2.5, given a second call"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global w, v, program, drive
    torch.manual_seed(0)
    w = torch.nn.Parameter(torch.arange(9.0).reshape(3, 3))
    v = torch.nn.Parameter(torch.arange(9.0).reshape(3, 3))

    def program(x):
        a = torch.tensor(0.5)
        x.backward()
        return w.grad * 1

    def drive(run, inputs):
        (x,) = inputs
        a = []
        for b in (2.0, 3.0):
            c, d = (w[1:].exp() * b, v[:-1] + w[:-1])
            x = c.sum()
            a.append(run(x))
        return a

    run = wrap(program)
    torch.manual_seed(0)
    x = torch.tensor([1.0, 2.0])
    out = drive(run, (x,))
    return out[0]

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
