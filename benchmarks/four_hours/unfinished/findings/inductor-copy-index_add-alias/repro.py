"""[inductor] a result of `index_add` that is copied into its input is returned as that input"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z):
    a = z.index_add(-1, x, y)
    z.copy_(a)
    return a

def observe(run):
    x = torch.tensor([0, 1], dtype=torch.int64)
    y = torch.tensor([1.0, 2.0])
    z = torch.tensor([1.0, 2.0])
    out = run(x, y, z)
    return {"same object": out is z}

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
    sys.exit(f"CHANGED: the compiled program raises {error!r}")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
if actual != expected:
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
