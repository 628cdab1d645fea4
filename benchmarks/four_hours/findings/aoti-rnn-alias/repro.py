"""[aoti] `RNN` makes two outputs share memory"""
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
    global layer1, program
    torch.manual_seed(0)
    layer1 = torch.nn.RNN(3, 2, nonlinearity="relu")

    def program(x):
        return layer1(x)

    run = wrap(program)
    torch.manual_seed(0)
    x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    out = run(x)
    return {"shares memory": out[0].untyped_storage().data_ptr() == out[1].untyped_storage().data_ptr()}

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
if actual != expected:
    sys.exit("BUG: the compiled program differs from eager")
print("OK: the bug is gone")
