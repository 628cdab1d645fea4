"""[aot_eager] an `unbind` result of a mutated input that requires grad no longer shares its memory"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    x.add_(1)
    a, b = x.unbind()
    return a

def observe(run):
    a = torch.tensor([1.0, 2.0], requires_grad=True)
    x = a + 1
    out = run(x)
    return {"shares memory": out.untyped_storage().data_ptr() == x.untyped_storage().data_ptr()}

try:
    compiled = torch.compile(program, backend="aot_eager")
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
