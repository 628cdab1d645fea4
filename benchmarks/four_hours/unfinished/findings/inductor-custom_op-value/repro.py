"""[inductor] `custom_op` with a view gives a wrong result (78 instead of 102), given `dynamic` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global update, program
    torch.manual_seed(0)
    @torch.library.custom_op("case::update_both", mutates_args=("first", "second"))
    def update(first: torch.Tensor, second: torch.Tensor | None, k: float) -> torch.Tensor:
        first.add_(k)
        if second is not None:
            second.mul_(k)
        a = first.sum()
        return a

    update.register_fake(lambda s, *rest: s.new_empty(()))

    def program(x):
        return update(x, x[3], 3.0)

    run = wrap(program)
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0], [7.0, 8.0]])
    out = run(x)
    return out

try:
    compiled = lambda program: torch.compile(program, backend="inductor", dynamic=True)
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
