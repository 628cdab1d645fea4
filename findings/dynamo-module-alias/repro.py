"""[dynamo] `*` with `Module` makes an output and a global separate copies instead of one object"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global Scale, a, program
    torch.manual_seed(0)
    class Scale(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.factor = ([],)

    a = Scale()

    def program(x):
        t = x + 1
        b = []
        b.append([*a.factor])
        return b

    run = wrap(program)
    torch.manual_seed(0)
    x = torch.ones(2)
    out = run(x)
    return {"same object": out[0][0] is a.factor[0]}

try:
    compiled = lambda program: torch.compile(program, backend="eager")
    expected = observe(lambda program: program)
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
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
