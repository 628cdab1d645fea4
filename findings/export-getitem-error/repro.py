"""[export] `getitem` with a view raises AssertionError 'Expected op to be '==', got <= for 8/3 <= batch', given a named `Dim`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    return x[2:]

def exported(program):
    module = None

    def run(*args):
        nonlocal module
        if module is None:
            class Model(torch.nn.Module):
                def forward(self, *args):
                    return program(*args)

            model = Model()
            tensors = [t for t in torch.utils._pytree.tree_leaves(args) if torch.is_tensor(t) and t.dim()]
            shapes = torch.export.ShapesCollection()
            batch = torch.export.Dim("batch", min=2, max=1024)
            for t in tensors:
                shapes[t] = {0: batch} if 1 < len(t) == len(tensors[0]) else {}

            ep = torch.export.export(model, args, dynamic_shapes=shapes, strict=False)
            module = ep.module()
        return module(*args)

    return run

def observe(run):
    x = (torch.arange(12.0) + 1).reshape(4, 3)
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
    same_error = "Expected op to be" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
print("OK: the bug is gone")
