"""[export] `data` raises RuntimeError 'We found a fake tensor in the exported program constant's list'"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    return x.data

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
    x = torch.tensor([1.0, 2.0])
    out = run(x)
    return "no error"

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
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "s list. This typically means our tracing system encountered" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
print("OK: the bug is gone")
