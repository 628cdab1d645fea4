"""[inductor] `cat` with `clamp` raises RuntimeError 'Output 1 of Unbind is a view and is being modified inplace', given `batch_clamp` set and an in-place write"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"batch_clamp": {"min_fuse_set_size": 2}}}


def program(x, y):
    a = torch.clamp(x, min=-0.5, max=1.0)
    b = torch.clamp(y, min=-0.5, max=1.0)
    c = torch.cat([a, b])
    b.mul_(2)


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor([1.0, 2.0])
    return x, y
