"""[script] RuntimeError 'one of the variables needed for gradient computation has been...' for `cat` with `no_grad` around the call and a write by the caller"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    return torch.cat([x]) + 1

def observe(run):
    for step in range(2):
        x = torch.tensor([1.0, 2.0], requires_grad=True)
        out = run(x)
        with torch.no_grad():
            x.add_(1)
        (out * out).sum().backward()
    return "no error"

try:
    compiled = torch.jit.script(program)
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
