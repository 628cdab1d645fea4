"""[export] `_softmax_backward_data` gives the result dtype float32 instead of float64, given float64 tensors and `run_decompositions()`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y):
    return torch._softmax_backward_data(x, y, 0, torch.float32)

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
            ep = ep.run_decompositions()
            module = ep.module()
        return module(*args)

    return run

def observe(run):
    x = torch.tensor([-2.25, 0.75, -1.25, -1.75, -0.25], dtype=torch.float64)
    y = torch.tensor([0.4375, 0.5625, 0.8125, 0.0625, 0.6875], dtype=torch.float64)
    out = run(x, y)
    return out.dtype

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
