"""[dynamo] stale result ([3, 3] instead of [-1, -1]) for `Tensor.__sub__`, `Tensor.add` and `torch.Tensor` after the caller changes the `method_descriptor`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global enclose, a, b, program, drive
    torch.manual_seed(0)
    def enclose(value):
        return lambda: value

    a = enclose(torch.Tensor.__sub__)
    b = torch.Tensor.add

    def program(x):
        return b(x, x + 1)

    def drive(run, inputs):
        global b
        (x,) = inputs
        out1 = run(x)
        b = a.__closure__[0].cell_contents
        out2 = run(x)
        return out2

    run = wrap(program)
    x = torch.ones(2)
    out = drive(run, (x,))
    return out

try:
    compiled = lambda program: torch.compile(program, backend="eager")
    expected = observe(lambda program: program)
    torch.set_default_dtype(torch.float64)
    exact = observe(lambda program: program)
    torch.set_default_dtype(torch.float32)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    sys.exit(f"CHANGED: the compiled program raises {error!r}")
print(f"eager:    {expected!r}\ncompiled: {actual!r}\nfloat64:  {exact!r}")
if not torch._dynamo.utils.same(expected, actual, exact, equal_nan=True):
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
