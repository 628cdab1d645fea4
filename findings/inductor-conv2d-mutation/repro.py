"""[inductor] `conv2d` gives a wrong input after the call, given `no_grad` around the call, `inductor.freezing` set and an in-place write"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global w, program, drive
    torch.manual_seed(0)
    w = torch.nn.Parameter(torch.arange(9.0).reshape(3, 3, 1, 1), requires_grad=False)

    def program(x):
        a = torch.nn.functional.conv2d(x, w)
        x.add_(1)
        return a

    def drive(run, inputs):
        (x,) = inputs
        with torch.no_grad():
            return run(x)

    run = wrap(program)
    torch.manual_seed(0)
    x = (torch.arange(36.0) % 16 + 1).reshape(3, 3, 2, 2)
    out = drive(run, (x,))
    return x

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
