"""[inductor] `conv2d` scales the result by 2, given `no_grad` around the call and `inductor.freezing` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global w, k, w3, k2, program, drive
    torch.manual_seed(0)
    w = torch.nn.Parameter(torch.arange(144.0).reshape(4, 4, 3, 3), requires_grad=False)
    k = torch.nn.Parameter(torch.tensor([[[[0.25]], [[1.25]], [[1.75]], [[2.75]]]]), requires_grad=False)
    w3 = torch.nn.Parameter(torch.arange(144.0).reshape(4, 4, 3, 3), requires_grad=False)
    k2 = torch.nn.Parameter(torch.tensor([[[[2.25]], [[0.75]], [[1.25]], [[1.75]]]]), requires_grad=False)

    def program(x):
        a = torch.nn.functional.conv2d(x, w)
        return a * k * 2.0, torch.nn.functional.conv2d(x, w3) * k2 * 1.0

    def drive(run, inputs):
        (x,) = inputs
        with torch.no_grad():
            return run(x)

    run = wrap(program)
    torch.manual_seed(0)
    x = (torch.arange(128.0) % 16 + 1).reshape(2, 4, 4, 4)
    out = drive(run, (x,))
    return out[1]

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
