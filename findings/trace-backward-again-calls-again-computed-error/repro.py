"""[trace] RuntimeError 'Trying to backward through the graph a second time (or directly...' with more than one backward, a second call and a non-leaf input"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y):
    a = x + 1
    return a + y, a

def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    a = torch.tensor([1.0, 2.0], requires_grad=True)
    y = a.sin()
    return x, y

def observe(run):
    for step in range(2):
        x = torch.tensor([1.0, 2.0], requires_grad=True)
        a = torch.tensor([1.0, 2.0], requires_grad=True)
        y = a.sin()
        for _ in range(2):
            out = run(x, y)
            out[1].sum().backward()
    return "no error"

try:
    compiled = torch.jit.trace(program, make_inputs(), check_trace=False, strict=False)
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "Trying to backward through the graph a second time (or" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
print("OK: the bug is gone")
