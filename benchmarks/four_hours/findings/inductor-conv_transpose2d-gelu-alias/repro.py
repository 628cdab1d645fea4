"""[inductor] `conv_transpose2d` with `gelu` makes two outputs one object instead of separate copies, given `no_grad` around the call and `inductor.freezing` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global w, program, drive
    torch.manual_seed(0)
    w = torch.nn.Parameter(torch.arange(16.0).reshape(2, 2, 2, 2), requires_grad=False)

    def program(x):
        a = torch.nn.functional.conv_transpose2d(x, w)
        return torch.nn.functional.gelu(a), torch.nn.functional.gelu(a)

    def drive(run, inputs):
        (x,) = inputs
        with torch.no_grad():
            return run(x)

    run = wrap(program)
    torch.manual_seed(0)
    x = torch.tensor([[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]])
    out = drive(run, (x,))
    return {"same object": out[0] is out[1]}

try:
    import torch._inductor.config
    torch._inductor.config.freezing = True
    compiled = lambda program: torch.compile(program, backend="inductor")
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
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
