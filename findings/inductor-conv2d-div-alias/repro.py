"""[inductor] `conv2d` with `div` makes two outputs one object instead of separate copies, given `no_grad` around the call and `inductor.freezing` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global w, k, program, drive
    torch.manual_seed(0)
    w = torch.nn.Parameter(torch.arange(48.0).reshape(4, 2, 2, 3), requires_grad=False)
    k = torch.nn.Parameter(torch.tensor([[[[0.25]], [[2.25]], [[0.75]], [[1.75]]]]), requires_grad=False)

    def program(x):
        a = torch.nn.functional.conv2d(x, w)
        return a / k, a / k

    def drive(run, inputs):
        (x,) = inputs
        with torch.no_grad():
            return run(x)

    run = wrap(program)
    torch.manual_seed(0)
    x = (torch.arange(18.0) % 16 + 1).reshape(2, 3, 3)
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
