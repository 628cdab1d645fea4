"""[script] `arange` makes two outputs one object instead of separate copies, given a second call"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program():
    return torch.arange(2)

def drive(run, inputs):
    a = run()
    out = run()
    return a, out

def observe(run):
    x = torch.tensor([1.0, 2.0])
    out = drive(run, (x,))
    return {"same object": out[0] is out[1]}

try:
    compiled = torch.jit.script(program)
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
