"""[inductor] wrong result for `clamp_max`, `clamp_min`, `conv_transpose2d` and `div` with `no_grad` around the call and `inductor.freezing` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global w, program, drive
    torch.manual_seed(0)
    w = torch.nn.Parameter(torch.arange(64.0).reshape(8, 2, 2, 2), requires_grad=False)

    def program(x):
        a = torch.add(torch.nn.functional.conv_transpose2d(x, w), 3, alpha=2)
        return torch.clamp_max(torch.clamp_min(a, 0), 6) / 6

    def drive(run, inputs):
        (x,) = inputs
        with torch.no_grad():
            return run(x)

    run = wrap(program)
    torch.manual_seed(0)
    x = torch.zeros(2, 8, 2, 2)
    out = drive(run, (x,))
    return out

try:
    import torch._inductor.config
    torch._inductor.config.freezing = True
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
