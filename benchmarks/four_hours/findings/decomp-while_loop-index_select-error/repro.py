"""[aot_eager_decomp_partition] `while_loop` with `index_select` and `remainder` raises IndexError 'tensors used as indices must be long, int, byte or bool tensors'"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z, w, u):

    def going(i, s):
        return i + y.size(0) < z

    def body(i, s):
        return i + 1, s + x.index_select(0, i % 8)
    a, b = torch.while_loop(going, body, (u, w))
    return b

def observe(run):
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    z = torch.tensor(1.0)
    w = torch.tensor([1.0, 2.0])
    u = torch.tensor(1.0)
    out = run(x, y, z, w, u)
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
    same_error = "tensors used as indices must be long, int, byte or" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
