"""[inductor] `efficient_conv_bn_eval_fx_passes` drops a convolution's keyword arguments"""
import torch

SETTINGS = {"inductor.efficient_conv_bn_eval_fx_passes": True}


def program(x, y, z, w):
    a = torch.nn.functional.conv2d(x, y, padding=(0, 1))
    return torch.nn.functional.batch_norm(a, z, w)


def make_inputs():
    x = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    y = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    z = torch.tensor([1.0, 2.0])
    w = torch.tensor([1.0, 2.0])
    return x, y, z, w
