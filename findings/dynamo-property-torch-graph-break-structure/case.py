"""[dynamo] `property` with `torch.graph_break` gives a wrong result ('unset' instead of 5)"""
import torch


class A:
    @property
    def area(self):
        return 2


class B(A):
    @property
    def area(self):
        return super().area + 3


def program(x):
    t = x + 1
    a = "unset"
    b = "unset"
    try:
        a = B()
        b = a.area
    except Exception as error:
        pass
    torch._dynamo.graph_break()
    return b


def make_inputs():
    x = torch.ones(2)
    return (x,)
