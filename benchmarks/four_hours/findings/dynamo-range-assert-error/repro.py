"""[dynamo] `range` with `assert` raises TypeError ''Proxy' object cannot be interpreted as an integer', given `dynamic` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, a):
    t = x + 1
    assert a
    return

def observe(run):
    x = torch.ones(2)
    a = range(10)
    out = run(x, a)
    return "no error"

try:
    compiled = torch.compile(program, backend="eager", dynamic=True)
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "object cannot be interpreted as an integer" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
