"""[inductor] `relu` gives the result dtype float32 instead of float16, given half tensors and `batch_relu` set"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"batch_relu": {"min_fuse_set_size": 2}}}


def program(x, y):
    return torch.nn.functional.relu(x), torch.nn.functional.relu(y)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0], dtype=torch.float16)
    return x, y
