"""[inductor] `batch_linear` returns the results of separate `linear` calls in one storage"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"batch_linear": {"min_fuse_set_size": 2}}}


def program(x, y, z, w):
    a = torch.nn.functional.linear(x, z)
    return a, torch.nn.functional.linear(y, w)


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    z = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    w = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return x, y, z, w
