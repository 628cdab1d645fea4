"""[aot_eager_decomp_partition] RuntimeError 'self.stride(0) must be divisible by 2 to view Float as ComplexFloat...' with complex tensors"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    return x * x

def observe(run):
    x = torch.zeros(2, 0, dtype=torch.complex64, requires_grad=True)
    out = run(x)
    return "no error"

try:
    compiled = torch.compile(program, backend="aot_eager_decomp_partition")
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "(different element sizes), but got" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
