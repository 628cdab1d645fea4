"""[aoti] `lt` with `while_loop` raises NotImplementedError 'Constant', given `run_decompositions({})`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import os

def program(x, y):

    def going(i, s, t):
        return i < 3

    def body(i, s, t):
        return i + 1, t + 1, s * 0.5
    a = torch.tensor(0)
    b, c, d = torch.while_loop(going, body, (a, y, x))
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
            ep = ep.run_decompositions({})
            os.environ["AOTI_RUNTIME_CHECK_INPUTS"] = "1"

            module = torch._inductor.aoti_load_package(torch._inductor.aoti_compile_and_package(ep))
        return module(*args)

    return run

def observe(run):
    x = (torch.arange(9.0).reshape(3, 3) * 11 % 9 - 3.5) / 4
    y = torch.tensor([[-1.75, -0.75, 0.25], [1.25, 2.25, -1.25], [-0.25, 0.75, 1.75]])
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
    same_error = "Constant" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
print("OK: the bug is gone")
