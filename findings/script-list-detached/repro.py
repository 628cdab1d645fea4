"""[script] requires_grad is lost for a tensor returned in a list, from the second call on"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
from typing import List, Tuple

def program(weight: torch.Tensor, shift: torch.Tensor) -> Tuple[torch.Tensor, List[torch.Tensor]]:
    parts = [weight]
    return torch.cat(parts) + shift, parts

def observe(run):
    for step in range(2):
        weight = torch.tensor([0.0, 1.0], requires_grad=True)
        shift = torch.ones(2)
        out = run(weight, shift)
    return {"requires_grad": out[1][0].requires_grad}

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
