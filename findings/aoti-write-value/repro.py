"""[aoti] a program with an in-place write gives a wrong result (1.25 instead of 2.25) on a later call"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import os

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

def observe(wrap):
    global Stateful, layer1, program
    torch.manual_seed(0)
    class Stateful(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.register_buffer("state", torch.tensor(0.25))

        def forward(self, t):
            return self

    layer1 = Stateful()

    def program():
        a = layer1.state
        a.add_(1)
        return a

    run = wrap(program)
    for step in range(2):
        torch.manual_seed(0)
        out = run()
    return out

try:
    torch._inductor.aoti_load_package  # some releases have none
    compiled = lambda program: exported(program)
    expected = observe(lambda program: program)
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
try:
    torch.testing.assert_close(actual, expected, equal_nan=True)
except (AssertionError, TypeError):
    sys.exit("BUG: the compiled program differs from eager")
print("OK: the bug is gone")
