"""[script] the previous call's output is reused for `ones`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program():
    return torch.ones([2])

def observe(run):
    out = None
    for step in range(2):
        earlier = out
        out = run()
    return {"same object": out is earlier}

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
