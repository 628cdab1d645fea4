"""[export] `native_group_norm` raises RuntimeError 'The size of tensor a (0) must match the size of tensor b (2) at...', given `dynamic` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z):
    return torch.native_group_norm(x, y, z, 0, 2, 1, 1, 1e-05)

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
            for t in tensors:
                shapes[t] = [torch.export.Dim.AUTO] * t.dim()

            ep = torch.export.export(model, args, dynamic_shapes=shapes, strict=False)
            module = ep.module()
        return module(*args)

    return run

def observe(run):
    x = torch.zeros(2, 0)
    y = torch.tensor([1.0, 2.0])
    z = torch.tensor([1.0, 2.0])
    out = run(x, y, z)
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
    same_error = "must match the size of tensor b" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
print("OK: the bug is gone")
