"""[aot_eager] `_make_wrapper_subclass` with `cls`, `func` and `getattr` raises AssertionError 'Expected return value from <class...', given a second call, an input that is a view and an in-place write"""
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


def make_inputs():
    a = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    x = a[:, :-1]
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    x = Scaled(x, x + 1, 3)
    a = run(x)

    def opened(b):
        return (opened(b.values_), opened(b.errors), b.unit) if isinstance(b, Scaled) else b
    return [opened(b) for b in (*a, *run(x), x)]
