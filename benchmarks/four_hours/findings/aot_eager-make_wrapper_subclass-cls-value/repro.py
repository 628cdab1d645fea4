"""[aot_eager] `_make_wrapper_subclass` with `cls`, `func` and `getattr` gives a wrong result (2 instead of 3), given a second call and an in-place write"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

class Scaled(torch.Tensor):
    def __new__(cls, values, errors, unit):
        a = torch.Tensor._make_wrapper_subclass(cls, values.shape)
        a.values_, a.errors, a.unit = (values, errors, unit)
        return a

    def __tensor_flatten__(self):
        return ["values_", "errors"], self.unit

    @staticmethod
    def __tensor_unflatten__(inner, unit, size, stride):
        return inner["errors"]

    @classmethod
    def __torch_dispatch__(cls, func, types, args=(), kwargs=None):
        a = [func(*torch.utils._pytree.tree_map_only(cls, lambda t: getattr(t, b), args)) for b in ("values_", "errors")]
        return cls(*a, args)

def program(x, y):
    x.add_(1)
    return y + 1

def drive(run, inputs):
    x, y, z = inputs
    x = Scaled(y, y + 1, 5)

    def opened(a):
        return (opened(a.values_), opened(a.errors), a.unit) if isinstance(a, Scaled) else a
    return [opened(a) for a in (*y, *run(x, y), z)]

def observe(run):
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    z = torch.tensor([1.0, 2.0])
    out = drive(run, (x, y, z))
    return out[2]

try:
    compiled = torch.compile(program, backend="aot_eager")
    expected = observe(program)
    torch.set_default_dtype(torch.float64)
    exact = observe(program)
    torch.set_default_dtype(torch.float32)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    sys.exit(f"CHANGED: the compiled program raises {error!r}")
print(f"eager:    {expected!r}\ncompiled: {actual!r}\nfloat64:  {exact!r}")
if not torch._dynamo.utils.same(expected, actual, exact, equal_nan=True):
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
