"""[aot_eager] AssertionError 'expected b_val == 1 when a_val == 1, got b_val=0' for `cond` and `t` with a non-leaf input"""
import torch


def program(x, y):

    def one(s, t):
        b = t.t()
        c = b.sum(1)
        return c

    def other(s, t):
        d = s.sum(1)
        e = d * 0.5
        return e
    f = x.sum()
    a = torch.cond(f, one, other, (x, y))
    return a


def make_inputs():
    base = torch.tensor([[1.0, 2.0], [3.0, 4.0]], requires_grad=True)
    x = base * 1
    base2 = torch.tensor([[1.0, 2.0], [3.0, 4.0]], requires_grad=True)
    return x, base2
