"""[inductor] `addmm` raises RuntimeError 'expand: attempting to expand a dimension of length 6 -> 2!', given `no_grad` around the call, `inductor.cpp.enable_concat_linear` set and `inductor.freezing` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global t1, t2, t3, t4, t5, t6, program, drive
    torch.manual_seed(0)
    t1 = torch.nn.Parameter(torch.tensor([[1.25, 0.75], [-2.25, -0.75]], dtype=torch.float32), requires_grad=False)
    t2 = torch.nn.Parameter(torch.tensor([[-2.25, 0.75], [0.25, 2.25]], dtype=torch.float32), requires_grad=False)
    t3 = torch.nn.Parameter(torch.tensor([[-0.75, 1.75], [2.75, 0.25]], dtype=torch.float32), requires_grad=False)
    t4 = torch.nn.Parameter(torch.tensor([[-1.75, -0.25], [-1.25, -0.75]], dtype=torch.float32), requires_grad=False)
    t5 = torch.nn.Parameter(torch.tensor([[2.75, -1.75], [0.75, -0.25]], dtype=torch.float32), requires_grad=False)
    t6 = torch.nn.Parameter(torch.tensor([[-0.25, -2.25], [0.75, -1.25]], dtype=torch.float32), requires_grad=False)

    def program(x):
        a = torch.ops.aten.addmm(t4, x, t1)
        b = torch.ops.aten.addmm(t5, x, t2)
        return a, b, torch.ops.aten.addmm(t6, x, t3)

    def drive(run, inputs):
        (x,) = inputs
        with torch.no_grad():
            return run(x)

    run = wrap(program)
    torch.manual_seed(0)
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    out = drive(run, (x,))
    return "no error"

try:
    import torch._inductor.config
    torch._inductor.config.cpp.enable_concat_linear = True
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
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "attempting to expand a dimension of length" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
