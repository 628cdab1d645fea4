"""[aoti] a program with an input that is a view, `dynamic` set and `save` and `load` raises AssertionError 'vr must not be None for symbol s85'"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import io
import os

def program(x):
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
            tensors = [t for t in torch.utils._pytree.tree_leaves(args) if torch.is_tensor(t) and t.dim()]
            shapes = torch.export.ShapesCollection()
            for t in tensors:
                shapes[t] = [torch.export.Dim.AUTO] * t.dim()

            ep = torch.export.export(model, args, dynamic_shapes=shapes, strict=False)
            file = io.BytesIO()
            torch.export.save(ep, file)

            ep = torch.export.load(io.BytesIO(file.getvalue()))
            os.environ["AOTI_RUNTIME_CHECK_INPUTS"] = "1"

            module = torch._inductor.aoti_load_package(torch._inductor.aoti_compile_and_package(ep))
        return module(*args)

    return run

def observe(run):
    a = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    x = a[:, :-1]
    out = run(x)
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
    same_error = "vr must not be None for symbol" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
print("OK: the bug is gone")
