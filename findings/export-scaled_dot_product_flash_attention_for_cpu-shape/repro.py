"""[export] `_scaled_dot_product_flash_attention_for_cpu` gives the result shape (4, 4, 3, 6) instead of (4, 4, 3), given `run_decompositions()`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z):
    a = torch.torch.ops.aten._scaled_dot_product_flash_attention_for_cpu(x, y, z)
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
            ep = ep.run_decompositions()
            module = ep.module()
        return module(*args)

    return run

def observe(run):
    x = (torch.arange(384.0).reshape(4, 4, 3, 8) * 9 % 385 - 192.5) / 128
    y = (torch.arange(768.0).reshape(4, 4, 6, 8) * 5 % 769 - 384.5) / 256
    z = (torch.arange(768.0).reshape(4, 4, 6, 8) * 7 % 769 - 383.5) / 256
    out = run(x, y, z)
    return out[1].shape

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
    sys.exit(f"CHANGED: the compiled program raises {error!r}")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
if actual != expected:
    sys.exit("BUG: the compiled program differs from eager")
print("OK: the bug is gone")
