"""[trace] aliasing changes from 'separate' to 'same object' for `pad`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    a = torch.nn.functional.pad(x, [0, 0]) + 1
    b = torch.nn.functional.pad(x, [0, 0])
    return a, b, torch.nn.functional.pad(x, [0, 0])

def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)

def observe(run):
    x = torch.tensor([1.0, 2.0])
    out = run(x)
    return {"same object": out[1] is out[2]}

try:
    compiled = torch.jit.trace(program, make_inputs(), check_trace=False, strict=False)
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    sys.exit(f"CHANGED: the compiled program raises {error!r}")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
if actual != expected:
    sys.exit("BUG: the compiled program differs from eager")
print("OK: the bug is gone")
