"""[inductor] `layer_norm` makes two outputs share memory, given `batch_layernorm` set"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"batch_layernorm": {"min_fuse_set_size": 2}}}


def program(x, y, z, w):
    a = torch.nn.functional.layer_norm(x, x.shape[1:], None, z, 0.25)
    b = torch.nn.functional.layer_norm(y, x.shape[1:], None, w, 0.25)
    return a, b


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    z = torch.tensor([1.0, 2.0])
    w = torch.tensor([1.0, 2.0])
    return x, y, z, w
