"""[export] `add` raises SpecViolationError 'Input add does not exist in the graph.', given `run_decompositions({})` and `preserve_module_call_signature`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def exported(program):
    module = None

    def run(*args):
        nonlocal module
        if module is None:
            model = program
            ep = torch.export.export(model, args, strict=False, preserve_module_call_signature=tuple(dict(model.named_children())))
            ep = ep.run_decompositions({})
            module = ep.module()
            module = torch.no_grad()(module)
        return module(*args)

    return run

def observe(wrap):
    global Outer, Model, program
    torch.manual_seed(0)
    class Outer(torch.nn.Module):
        def forward(self, t):
            return {"h": t, "n": t.size(0)}

    class Model(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.outer = Outer()

        def forward(self, x, y):
            a = self.outer(x + 1)
            return x

    program = Model()

    run = wrap(program)
    torch.manual_seed(0)
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    out = run(x, y)
    return "no error"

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
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "Input add does not exist in the graph." in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
print("OK: the bug is gone")
