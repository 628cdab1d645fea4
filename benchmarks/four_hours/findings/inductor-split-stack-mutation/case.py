"""[inductor] `split` with `stack` scales an input by 3, given a write by the caller and `normalization_pass` set"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}}}


def program(x):
    a, b, c, d = torch.split(x, 2, dim=1)
    return torch.stack([a, b, c, d], dim=1)


def make_inputs():
    x = (torch.arange(16.0) + 1).reshape(2, 8)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out = run(x)
    out.mul_(3)
    return out
