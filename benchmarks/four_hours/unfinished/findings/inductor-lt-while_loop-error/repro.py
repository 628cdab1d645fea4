"""[inductor] AssertionError 'A subgraph argument other than striding has been modified;...' for `lt` and `while_loop`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y):

    def going(i, s, t):
        return i < 1

    def body(i, s, t):
        return i + 1, t + 1, s * 0.5
    a, b, c = torch.while_loop(going, body, (0, y, x))
    return b

def observe(run):
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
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
    same_error = "A subgraph argument other than striding has been modified;" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
