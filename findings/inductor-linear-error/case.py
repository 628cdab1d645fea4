"""[inductor] RuntimeError 'stack expects each tensor to be equal size, but got torch.Size([1])...' for `linear` with `batch_linear` set"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"batch_linear": {"min_fuse_set_size": 2}}}


def program(x, y, z, w, u, v):
    a = torch.nn.functional.linear(x, z, w)
    return a, torch.nn.functional.linear(y, u, v)


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    z = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    w = torch.tensor([1.0])
    u = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    v = torch.tensor([1.0, 2.0])
    return x, y, z, w, u, v
