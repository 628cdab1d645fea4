"""[inductor] RuntimeError 'shape '[]' is invalid for input of size 8' for `reshape`, `split` and `stack` with `move_reshape_out_of_split_stack_pass` set and `normalization_pass` set"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}, "move_reshape_out_of_split_stack_pass": {"threshold_to_cat": 2}}}


def program(x):
    a, b, c, d = torch.split(x, 2, dim=1)
    return torch.stack([a.reshape(2, -1), b, d])


def make_inputs():
    x = (torch.arange(16.0) + 1).reshape(2, 8)
    return (x,)
