"""[script] NotImplementedError 'Unlike NumPy, torch.sign is not intended to support complex numbers' for `abs` with complex tensors"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    return x.absolute() + 1

def observe(run):
    for step in range(2):
        x = torch.tensor([1 + 0.5j, 2 + 1j], dtype=torch.complex64, requires_grad=True)
        out = run(x)
        out.sum().backward()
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
    same_error = "Unlike NumPy, torch.sign is not intended to support complex" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
print("OK: the bug is gone")
