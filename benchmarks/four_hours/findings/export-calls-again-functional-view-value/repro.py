"""[export] a program with a second call, `run_decompositions({})`, a view and an in-place write gives a wrong result ([2, 3] instead of [3, 4])"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    x.add_(1)
    return x.view_as(x)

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
    a = run(x)
    b = run(x)
    out = a
    return out

try:
    torch.export.ShapesCollection  # some releases have none
    compiled = exported(program)
    expected = observe(program)
    torch.set_default_dtype(torch.float64)
    exact = observe(program)
    torch.set_default_dtype(torch.float32)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    sys.exit(f"CHANGED: the compiled program raises {error!r}")
print(f"eager:    {expected!r}\ncompiled: {actual!r}\nfloat64:  {exact!r}")
if not torch._dynamo.utils.same(expected, actual, exact, equal_nan=True):
    sys.exit("BUG: the compiled program differs from eager")
print("OK: the bug is gone")
