"""[aot_eager_decomp_partition] `while_loop` with `index_select` and `remainder` raises IndexError 'tensors used as indices must be long, int, byte or bool tensors'"""
import torch


def program(x, y, z, w, u):

    def going(i, s):
        return i + y.size(0) < z

    def body(i, s):
        return i + 1, s + x.index_select(0, i % 8)
    a, b = torch.while_loop(going, body, (u, w))
    return b


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    z = torch.tensor(1.0)
    w = torch.tensor([1.0, 2.0])
    u = torch.tensor(1.0)
    return x, y, z, w, u
