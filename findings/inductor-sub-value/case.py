"""[inductor] wrong result for `sub` with `batch_aten_sub` set"""
import torch

SETTINGS = {"inductor.post_grad_fusion_options": {"batch_aten_sub": {"min_fuse_set_size": 2}}}


def program(x, y, z):
    return torch.sub(x, z, alpha=2), torch.sub(y, x, alpha=2)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    z = torch.tensor([1.0, 2.0])
    return x, y, z
