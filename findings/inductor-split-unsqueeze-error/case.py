"""[inductor] `split` with `unsqueeze` raises ValueError 'Split sizes add up to 3 but got the tensor's size of 2', given `normalization_pass` set"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}}}


def program(x):
    a, b = torch.split(x, [1, 1], dim=-2)
    a.unsqueeze_(-1)
    return a


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return (x,)
