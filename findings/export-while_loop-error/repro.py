"""[export] `while_loop` with a view raises RuntimeError 'Attempting to use FunctionalTensor on its own', given `run_decompositions({})`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z, w):

    def going(i, s):
        return i < z

    def body(i, s):
        a = i + 1
        b = torch.tensor(0)
        c = s * 2
        d = torch.while_loop(lambda j, u: j < i, lambda j, u: (j + 1, u + y), (b, c))
        return a, d[1]
    e, f = torch.while_loop(going, body, (w, x))
    return f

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
    y = torch.tensor([1.0, 2.0])
    z = torch.tensor(1.0)
    w = torch.tensor(1.0)
    out = run(x, y, z, w)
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
    same_error = "Attempting to use FunctionalTensor on its own. Instead," in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
print("OK: the bug is gone")
