"""[export] `clone` with `lt` and `while_loop` raises SerializeError 'Failed serializing node while_loop in graph: %while_loop :...', given `save` and `load`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import io

def program(x, y):

    def going(i, s, t):
        return i < 0

    def body(i, s, t):
        return i + 1, s * 0.5, t.clone()
    a, b, c = torch.while_loop(going, body, (0, x, y))
    return b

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
            file = io.BytesIO()
            torch.export.save(ep, file)

            ep = torch.export.load(io.BytesIO(file.getvalue()))
            module = ep.module()
        return module(*args)

    return run

def observe(run):
    x = torch.tensor([1.0, 2.0])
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
    same_error = "Failed serializing node while_loop in graph: %while_loop :" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
print("OK: the bug is gone")
