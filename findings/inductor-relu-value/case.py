"""[inductor] `batch_relu` moves a `relu` ahead of an in-place write to its input"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"batch_relu": {"min_fuse_set_size": 2}}}


def program(x, y):
    a = torch.nn.functional.relu(x)
    y.add_(1)
    return a, torch.nn.functional.relu(y)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    return x, y
