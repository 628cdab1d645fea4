"""[dynamo] `Tensor.size` with `int.__rand__` and `method-wrapper` gives a wrong result (NotImplementedType instead of 0), given `dynamic` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    t = x + 1
    return 1 .__rand__(x.size(0))

def observe(run):
    torch.manual_seed(0)
    x = torch.ones(2)
    out = run(x)
    return type(out).__name__, getattr(out, '__name__', None) or repr(out)

try:
    import torch._inductor.config
    torch._inductor.config.fallback_random = True
    compiled = torch.compile(program, backend="eager", dynamic=True)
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
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
