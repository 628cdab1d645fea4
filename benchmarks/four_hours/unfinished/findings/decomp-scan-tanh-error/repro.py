"""[aot_eager_decomp_partition] RuntimeError 'scan might be aliasing the input or the output!' for `scan` and `tanh`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, w):

    def step(carry, row):
        c = carry * row
        d = c.tanh()
        e = carry.sum()
        return d, e
    a, b = torch._higher_order_ops.scan(step, w, x, dim=0)
    return a, b

def observe(run):
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    w = torch.tensor([1.0, 2.0], requires_grad=True)
    out = run(x, w)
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
    same_error = "scan might be aliasing the input or the output!" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
