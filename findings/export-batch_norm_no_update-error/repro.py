"""[export] `_batch_norm_no_update` raises TypeError '_select_batch_norm_backend(): incompatible function arguments', given half tensors"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z):
    a = torch.ops.aten._batch_norm_no_update(x, None, None, y, z, 0.1, 0.25)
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
            ep = torch.export.export(model, args, strict=False)
            module = ep.module()
        return module(*args)

    return run

def observe(run):
    x = ((torch.arange(30.0).reshape(2, 5, 3) * 9 % 31 - 14.5) / 8).bfloat16()
    y = torch.tensor([-0.75, 0.25, -0.25, -1.25, -2.25], dtype=torch.bfloat16)
    z = torch.tensor([2.25, 1.25, 1.75, 0.25, 0.75], dtype=torch.bfloat16)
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
    same_error = ": incompatible function arguments. The following argument" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
print("OK: the bug is gone")
