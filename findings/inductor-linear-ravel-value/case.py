"""[inductor] wrong result for `linear` and `ravel` with `batch_linear_lhs` set and an in-place write"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"batch_linear_lhs": {"min_fuse_set_size": 2}}}


def program(x, y, z, w, u):
    a = torch.nn.functional.linear(x, y, z)
    b = torch.nn.functional.linear(x, w, u)
    b.ravel().add_(1)
    return a, b


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    z = torch.tensor([1.0, 2.0])
    w = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    u = torch.tensor([1.0, 2.0])
    return x, y, z, w, u
