"""[aot_eager] RuntimeError 'The sorted order of strides of the two branches' output doesn't...' for `cond` and `t` with `dynamic` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z):

    def one(s, t):
        b = s.t()
        c = b * 2
        return c

    def other(s, t):
        d = t - y
        e = d.t()
        return e
    a = torch.cond(z, one, other, (x, y))
    return a

def observe(run):
    x = ((torch.arange(64.0).reshape(8, 8) * 12 % 65 - 32.5) / 32).requires_grad_()
    base = ((torch.arange(64.0).reshape(8, 8) * 3 % 65 - 31.5) / 32).requires_grad_()
    z = torch.tensor(True)
    out = run(x, base, z)
    return "no error"

try:
    compiled = torch.compile(program, backend="aot_eager", dynamic=True)
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "t match.this indicates the contiguousness of the two branc" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
