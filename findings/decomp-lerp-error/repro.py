"""[aot_eager_decomp_partition] `lerp` raises TypeError ''>=' not supported between instances of 'complex' and 'float'', given complex tensors"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y):
    return torch.lerp(x, y, 0.4j)

def observe(run):
    x = torch.tensor([1 + 0.5j, 2 + 1j], dtype=torch.complex64)
    y = torch.tensor([1 + 0.5j, 2 + 1j], dtype=torch.complex64)
    out = run(x, y)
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
    same_error = "not supported between instances of" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
