"""[dynamo] AsPythonConstantNotImplementedError 'ZipVariable() is not a constant' for `dict.__delitem__`, `zip` and `del`"""
import torch


def program(x):

    def f(x):
        try:
            del {}[zip()]
        except KeyError:
            pass
    a = f(x)
    return x + 1


def make_inputs():
    x = torch.ones(2)
    return (x,)
