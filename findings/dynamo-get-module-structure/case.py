"""[dynamo] wrong result (A instead of None) for `__get__`, `Module` and `super`"""
import torch


class A:
    def __get__(self, owner, kind=None):
        pass


class B:
    a = A()


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.a9 = B()

    def forward(self, x):
        t = x + 1
        return self.a9.a, B.a


program = Model()


def make_inputs():
    x = torch.ones(2)
    return (x,)
