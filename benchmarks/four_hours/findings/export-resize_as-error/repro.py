"""[export] `resize_as` raises RuntimeError 'unsupported operation: more than one element of the written-to tensor...', given an input that is a view, `run_decompositions({})` and an in-place write"""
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
    a = torch.tensor([1.0, 2.0, 3.0, 4.0, 5.0])
    x = a.expand(5, 5, 5)
    y = torch.tensor([1.0, 2.0])
    out = run(x, y)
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
    same_error = "unsupported operation" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
print("OK: the bug is gone")
