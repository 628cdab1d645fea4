"""[inductor] `matmul` with `t` and `to` raises RuntimeError '_weight_int8pack_mm_cpu : expect scales to be 1d tensor with size 3', given half tensors and integer tensors"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global w3, w4, program
    torch.manual_seed(0)
    w3 = torch.nn.Parameter((torch.arange(96).reshape(3, 32) * 7 % 13 - 6).to(torch.int8), requires_grad=False)
    w4 = torch.nn.Parameter(torch.tensor(0.4375, dtype=torch.bfloat16), requires_grad=False)

    def program(x):
        return x @ w3.t().to(x.dtype) * w4

    run = wrap(program)
    torch.manual_seed(0)
    x = (torch.arange(64.0) % 16 + 1).reshape(2, 32).to(torch.bfloat16)
    out = run(x)
    return "no error"

try:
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
    same_error = "_weight_int8pack_mm_cpu" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
