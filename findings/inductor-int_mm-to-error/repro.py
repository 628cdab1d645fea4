"""[inductor] AttributeError ''int' object has no attribute 'meta'' for `_int_mm` and `to` with `no_grad` around the call, integer tensors and `inductor.freezing` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global w, program, drive
    torch.manual_seed(0)
    w = torch.nn.Parameter((torch.arange(96).reshape(24, 4) * 6 % 11 - 5).to(torch.int8), requires_grad=False)

    def program(x, y):
        a = torch._int_mm(x, w)
        return a.to(torch.float32).mul(2) * y

    def drive(run, inputs):
        x, y = inputs
        with torch.no_grad():
            return run(x, y)

    run = wrap(program)
    torch.manual_seed(0)
    x = (torch.arange(96).reshape(4, 24) * 8 % 13 - 6).to(torch.int8)
    y = torch.tensor([[0.8125]])
    out = drive(run, (x, y))
    return "no error"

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
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "object has no attribute" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
