"""[export] a program with a second call and complex tensors gives a wrong result ([1+0.5j, 2+1j] instead of [-1.5-0.75j, -0.5-0.25j])"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y):
    a = y + 1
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
            module = ep.module()
        return module(*args)

    return run

def observe(run):
    x = torch.tensor([1 + 0.5j, 2 + 1j], dtype=torch.complex64)
    a = run(x, x)
    b = torch.tensor([-1.5 - 0.75j, -0.5 - 0.25j], dtype=torch.complex64)
    c = torch.tensor([1 + 0.5j, 2 + 1j], dtype=torch.complex64)
    out = run(b, c)
    return out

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
try:
    torch.testing.assert_close(actual, expected, equal_nan=True)
except (AssertionError, TypeError):
    sys.exit("BUG: the compiled program differs from eager")
print("OK: the bug is gone")
