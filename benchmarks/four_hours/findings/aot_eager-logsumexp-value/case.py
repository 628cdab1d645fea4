"""[aot_eager] `logsumexp` is imprecise in the result (relative error 3e-04), given half tensors and an in-place write"""
import torch


def program(x, y):
    torch.logsumexp(x, -2, out=y)
    return y


def make_inputs():
    x = torch.zeros(2, 2, dtype=torch.float16)
    y = torch.tensor([1.0, 2.0])
    return x, y
