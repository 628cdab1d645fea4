"""[inductor] DataDependentOutputException 'aten._local_scalar_dense.default' for `scan` with half tensors"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y):

    def step(carry, row):
        return carry + row, carry * 2
    a, b = torch._higher_order_ops.scan(step, y, x, dim=0)
    return a, b

def observe(run):
    x = ((torch.arange(27.0).reshape(3, 3, 3) * 7 % 27 - 13.5) / 8).bfloat16()
    y = ((torch.arange(9.0).reshape(3, 3) * 4 % 9 - 3.5) / 4).bfloat16()
    out = run(x, y)
    return "no error"

try:
    compiled = torch.compile(program, backend="inductor")
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    if "InvalidCxxCompiler" in repr(error):
        sys.exit(2)
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "aten._local_scalar_dense.default" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
