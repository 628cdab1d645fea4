"""[inductor] `split_stack_to_cats_pass` transposes the pieces of a `stack` along the last dimension"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"split_stack_to_cats_pass": {"threshold_to_cat": 2}}}


def program(x):
    a, b, c, d = torch.split(x, [2, 2, 2, 2])
    return torch.stack([d], dim=-1)


def make_inputs():
    x = (torch.arange(16.0) + 1).reshape(8, 2)
    return (x,)
