"""[dynamo] `cond` with `gt` and `t` makes the second-order gradient None instead of a tensor, given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x, y):

    def one(s, t):
        return t.t().sum()

    def other(s, t):
        return s.sum()
    return torch.cond(x.size(0) > 3, one, other, (x, y))


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor([1.0, 2.0])
    return x, y
