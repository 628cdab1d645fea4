"""[inductor] `relu` makes two outputs share memory, given `batch_aten_relu` set"""
import torch

SETTINGS = {"inductor.post_grad_fusion_options": {"batch_aten_relu": {"min_fuse_set_size": 2}}}


def program(x, y):
    return torch.nn.functional.relu(x), torch.nn.functional.relu(y)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    return x, y
