"""[inductor] `clone` with `custom_op` gives a wrong result ([3] instead of [5])"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global shift_into, program
    torch.manual_seed(0)
    @torch.library.custom_op("case::shift_into", mutates_args=("target",))
    def shift_into(source: torch.Tensor, target: torch.Tensor) -> None:
        target.mul_(2)
        target.add_(source.flip(0))

    def program(x, y):
        a = x[1:].clone()
        shift_into(y, a)
        return a

    run = wrap(program)
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0])
    out = run(x, y)
    return out

try:
    compiled = lambda program: torch.compile(program, backend="inductor")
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
    if "InvalidCxxCompiler" in repr(error):
        sys.exit(2)
    sys.exit(f"CHANGED: the compiled program raises {error!r}")
print(f"eager:    {expected!r}\ncompiled: {actual!r}\nfloat64:  {exact!r}")
if not torch._dynamo.utils.same(expected, actual, exact, equal_nan=True):
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
