"""[export] `div` with `round` raises SerializeError 'Failed serializing node round_1 in graph: %round_1 : [num_users=1] =...', given `dynamic` set and `save` and `load`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import io

def program(x):
    return round(x.size(0) / 2)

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
            file = io.BytesIO()
            torch.export.save(ep, file)

            ep = torch.export.load(io.BytesIO(file.getvalue()))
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
    same_error = "] = call_function[target=builtins.round](args = (%truediv," in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
print("OK: the bug is gone")
