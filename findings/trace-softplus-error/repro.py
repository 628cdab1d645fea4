"""[trace] RuntimeError 'one of the variables needed for gradient computation has been...' for `softplus` with an in-place write"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    a = torch.nn.functional.softplus(x + 1)
    a.add_(1)
    return a

def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)

def observe(run):
    for step in range(2):
        x = torch.tensor([1.0, 2.0], requires_grad=True)
        out = run(x)
        out.sum().backward()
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
    same_error = "one of the variables needed for gradient computation has" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
print("OK: the bug is gone")
