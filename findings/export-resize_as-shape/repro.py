"""[export] `resize_as` gives the result shape (2,) instead of (), given `run_decompositions({})` and an in-place write"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y):
    torch.resize_as_(x, y)
    return x

def exported(program):
    module = None

    def run(*args):
        nonlocal module
        if module is None:
            class Model(torch.nn.Module):
                def forward(self, *args):
                    return program(*args)

            model = Model()
            ep = torch.export.export(model, args, strict=False)
            ep = ep.run_decompositions({})
            module = ep.module()
        return module(*args)

    return run

def observe(run):
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor(1.0)
    out = run(x, y)
    return out.shape

try:
    torch.export.ShapesCollection  # some releases have none
    compiled = exported(program)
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
