"""[inductor] RuntimeError 'Number of dimensions of tensors must match' for `linear` with `no_grad` around the call, `inductor.cpp.enable_concat_linear` set and `inductor.freezing` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global w, w2, w3, w4, w5, w6, program, drive
    torch.manual_seed(0)
    w = torch.nn.Parameter(torch.arange(25.0).reshape(5, 5), requires_grad=False)
    w2 = torch.nn.Parameter(torch.tensor([1.25, -1.75, 1.75, -2.25, 0.25]), requires_grad=False)
    w3 = torch.nn.Parameter(torch.arange(25.0).reshape(5, 5), requires_grad=False)
    w4 = torch.nn.Parameter(torch.tensor([1.25, 0.25, 0.75, 2.25, -0.75]), requires_grad=False)
    w5 = torch.nn.Parameter(torch.arange(25.0).reshape(5, 5), requires_grad=False)
    w6 = torch.nn.Parameter(torch.tensor(-1.75), requires_grad=False)

    def program(x):
        a = torch.nn.functional.linear(x, w, w2)
        b = torch.nn.functional.linear(x, w3, w4)
        return a, b, torch.nn.functional.linear(x, w5, w6)

    def drive(run, inputs):
        (x,) = inputs
        with torch.no_grad():
            return run(x)

    run = wrap(program)
    torch.manual_seed(0)
    x = (torch.arange(25.0) % 16 + 1).reshape(5, 5)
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
    same_error = "-D for tensor number" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
