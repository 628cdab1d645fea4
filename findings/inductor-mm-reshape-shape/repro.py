"""[inductor] linear binary folding moves a `mul` across a `reshape` that changes the last dimension"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global t1, t4, program, drive
    torch.manual_seed(0)
    t1 = torch.nn.Parameter(torch.tensor([[2.25, 0.75], [-1.75, -0.75]]), requires_grad=False)
    t4 = torch.nn.Parameter(torch.tensor([2.75, 0.25]), requires_grad=False)

    def program(x):
        return torch.reshape(torch.mm(x, t1), [-1, 1]) * t4

    def drive(run, inputs):
        (x,) = inputs
        with torch.no_grad():
            return run(x)

    run = wrap(program)
    torch.manual_seed(0)
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    out = drive(run, (x,))
    return out.shape

try:
    import torch._inductor.config
    torch._inductor.config.enable_linear_binary_folding = True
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
