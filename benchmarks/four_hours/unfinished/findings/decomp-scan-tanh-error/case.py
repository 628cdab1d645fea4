"""[aot_eager_decomp_partition] RuntimeError 'scan might be aliasing the input or the output!' for `scan` and `tanh`"""
import torch


def program(x, w):

    def step(carry, row):
        c = carry * row
        d = c.tanh()
        e = carry.sum()
        return d, e
    a, b = torch._higher_order_ops.scan(step, w, x, dim=0)
    return a, b


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    w = torch.tensor([1.0, 2.0], requires_grad=True)
    return x, w
