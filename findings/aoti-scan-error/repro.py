"""[aoti] `scan` raises KeyError 's50', given `dynamic` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import os

def program(x, y):

    def step(carry, row):
        return carry + row, carry * 2
    a, b = torch._higher_order_ops.scan(step, y, x, dim=0)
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
            tensors = [t for t in torch.utils._pytree.tree_leaves(args) if torch.is_tensor(t) and t.dim()]
            shapes = torch.export.ShapesCollection()
            for t in tensors:
                shapes[t] = [torch.export.Dim.AUTO] * t.dim()

            ep = torch.export.export(model, args, dynamic_shapes=shapes, strict=False)
            os.environ["AOTI_RUNTIME_CHECK_INPUTS"] = "1"

            module = torch._inductor.aoti_load_package(torch._inductor.aoti_compile_and_package(ep))
        return module(*args)

    return run

def observe(run):
    x = ((torch.arange(125.0).reshape(5, 5, 5) * 6 % 125 - 62.5) / 32).requires_grad_()
    y = ((torch.arange(25.0).reshape(5, 5) * 6 % 25 - 11.5) / 8).requires_grad_()
    out = run(x, y)
    return "no error"

try:
    torch._inductor.aoti_load_package  # some releases have none
    compiled = exported(program)
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    if "InvalidCxxCompiler" in repr(error):
        sys.exit(2)
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "KeyError" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
print("OK: the bug is gone")
