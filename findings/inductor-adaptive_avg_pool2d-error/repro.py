"""[inductor] `adaptive_avg_pool2d` raises TypeError 'cannot determine truth value of Relational: 2*(((2*s27 + 1)//s27)) >...', given `dynamic` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    return torch.nn.functional.adaptive_avg_pool2d(x, [None, 7])

def observe(run):
    x = (torch.arange(18.0) % 16 + 1).reshape(2, 3, 3)
    out = run(x)
    return "no error"

try:
    compiled = torch.compile(program, backend="inductor", dynamic=True)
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
    same_error = "cannot determine truth value of Relational" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
