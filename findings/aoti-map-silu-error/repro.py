"""[aoti] `map` with `silu` raises CppCompileError 'C++ compile error: redeclaration of ‘AtenTensorOpaque* buf5_handle’', given an in-place write"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import os

def program(x, y):
    a = torch._higher_order_ops.map(lambda row, t: torch.nn.functional.silu(row), x, y)
    a.add_(1)
    return a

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

            ep = torch.export.export(model, args, strict=False)
            os.environ["AOTI_RUNTIME_CHECK_INPUTS"] = "1"

            module = torch._inductor.aoti_load_package(torch._inductor.aoti_compile_and_package(ep))
            written = {name: t for name, t in model.named_buffers() if name in module.get_constant_fqns()}
            if written:
                module.load_constants(written, check_full_update=False, user_managed=True)
        return module(*args)

    return run

def observe(run):
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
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
    same_error = "AtenTensorOpaque*" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
print("OK: the bug is gone")
