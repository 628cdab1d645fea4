"""[dynamo] a list inside a module's tuple attribute comes back as a copy"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global Model, model, program
    torch.manual_seed(0)
    class Model(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.a4 = ([],)

    model = Model()

    def program(x):
        t = x + 1
        return list(model.a4)

    run = wrap(program)
    torch.manual_seed(0)
    x = torch.ones(2)
    out = run(x)
    return {"same object": out[0] is model.a4[0]}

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
