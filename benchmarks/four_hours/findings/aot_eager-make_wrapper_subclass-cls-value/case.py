"""[aot_eager] `_make_wrapper_subclass` with `cls`, `func` and `getattr` gives a wrong result (2 instead of 3), given a second call and an in-place write"""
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


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    z = torch.tensor([1.0, 2.0])
    return x, y, z


def drive(run, inputs):
    x, y, z = inputs
    x = Scaled(y, y + 1, 5)

    def opened(a):
        return (opened(a.values_), opened(a.errors), a.unit) if isinstance(a, Scaled) else a
    return [opened(a) for a in (*y, *run(x, y), z)]
