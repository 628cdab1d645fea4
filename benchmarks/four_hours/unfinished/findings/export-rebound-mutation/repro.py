"""[export] a program with an assignment to an attribute gives a wrong state after the call (0.25 instead of 2)"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def exported(program):
    module = None

    def run(*args):
        nonlocal module
        if module is None:
            class Model(torch.nn.Module):
                def forward(self, *args):
                    return program(*args)

            model = Model()
            for name, value in program.__globals__.items():
                if isinstance(value, torch.nn.Module):
                    model.add_module(f"global_{name}", value)

            ep = torch.export.export(model, args, strict=False)
            module = ep.module()
        return module(*args)

    return run

def observe(wrap):
    global Stateful, layer1, program
    torch.manual_seed(0)
    class Stateful(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.register_buffer("state", torch.tensor(0.25))

        def forward(self, t):
            return t

    layer1 = Stateful()

    def program(x):
        layer1.state = x + 1

    run = wrap(program)
    torch.manual_seed(0)
    x = torch.tensor(1.0)
    out = run(x)
    return layer1.state

try:
    torch.export.ShapesCollection  # some releases have none
    compiled = lambda program: exported(program)
    expected = observe(lambda program: program)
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
