"""[trace] RuntimeError 'a view of a leaf Variable that requires grad is being used in an...' for `cat` and `t` with an in-place write on a later call"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    a = torch.cat([x]).t()
    a.add_(1)
    return a

def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)

def observe(run):
    for step in range(2):
        x = torch.tensor([1.0, 2.0], requires_grad=True)
        out = run(x)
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
    same_error = "a view of a leaf Variable that requires grad is being used" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
print("OK: the bug is gone")
