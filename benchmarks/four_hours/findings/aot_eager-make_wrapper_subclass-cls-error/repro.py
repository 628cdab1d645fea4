"""[aot_eager] `_make_wrapper_subclass` with `cls`, `func` and `getattr` raises AssertionError 'Expected return value from <class...', given a second call, an input that is a view and an in-place write"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

class Scaled(torch.Tensor):
    def __new__(cls, values, errors, unit):
        a = torch.Tensor._make_wrapper_subclass(cls, values.shape, values.stride())
        a.values_, a.errors, a.unit = (values, errors, unit)
        return a

    def __tensor_flatten__(self):
        return ["values_", "errors"], self

    @staticmethod
    def __tensor_unflatten__(inner, unit, size, stride):
        return Scaled(inner["values_"], inner["errors"], unit)

    @classmethod
    def __torch_dispatch__(cls, func, types, args=(), kwargs=None):
        a = [func(*torch.utils._pytree.tree_map_only(cls, lambda t: getattr(t, b), args)) for b in ("values_", "errors")]
        return cls(*a, args)

def program(x):
    x.add_(1)
    return x, x

def drive(run, inputs):
    (x,) = inputs
    x = Scaled(x, x + 1, 3)
    a = run(x)

    def opened(b):
        return (opened(b.values_), opened(b.errors), b.unit) if isinstance(b, Scaled) else b
    return [opened(b) for b in (*a, *run(x), x)]

def observe(run):
    a = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    x = a[:, :-1]
    out = drive(run, (x,))
    return "no error"

try:
    compiled = torch.compile(program, backend="aot_eager")
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "Expected return value from <class" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)
