"""[aoti] `avg_pool2d` gives the result shape (4, 1, 1) instead of (4, 1, 2), given a second call and `dynamic` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import os

def program(x):
    return torch.nn.functional.avg_pool2d(x, 3, 2, ceil_mode=True)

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

            tensors = [t for t in torch.utils._pytree.tree_leaves(args) if torch.is_tensor(t) and t.dim()]
            shapes = torch.export.ShapesCollection()
            for t in tensors:
                shapes[t] = [torch.export.Dim.AUTO] * t.dim()

            ep = torch.export.export(model, args, dynamic_shapes=shapes, strict=False)
            os.environ["AOTI_RUNTIME_CHECK_INPUTS"] = "1"

            module = torch._inductor.aoti_load_package(torch._inductor.aoti_compile_and_package(ep))
            written = {name: t for name, t in model.named_buffers() if name in module.get_constant_fqns()}
            if written:
                module.load_constants(written, check_full_update=False, user_managed=True)
        return module(*args)

    return run

def observe(run):
    x = (torch.arange(32.0) % 16 + 1).reshape(4, 2, 4)
    y = (torch.arange(56.0) % 16 + 1).reshape(4, 2, 7)
    run(y)
    out = run(x)
    return out.shape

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
    sys.exit(f"CHANGED: the compiled program raises {error!r}")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
if actual != expected:
    sys.exit("BUG: the compiled program differs from eager")
print("OK: the bug is gone")
