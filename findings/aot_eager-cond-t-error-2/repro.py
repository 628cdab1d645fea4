"""[aot_eager] AssertionError 'expected b_val == 1 when a_val == 1, got b_val=0' for `cond` and `t` with a non-leaf input"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y):

    def one(s, t):
        b = t.t()
        c = b.sum(1)
        return c

    def other(s, t):
        d = s.sum(1)
        e = d * 0.5
        return e
    f = x.sum()
    a = torch.cond(f, one, other, (x, y))
    return a

def observe(run):
    base = torch.tensor([[1.0, 2.0], [3.0, 4.0]], requires_grad=True)
    x = base * 1
    base2 = torch.tensor([[1.0, 2.0], [3.0, 4.0]], requires_grad=True)
    out = run(x, base2)
    return "no error"

try:
    compiled = torch.compile(program, backend="aot_eager")
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "expected b_val ==" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
