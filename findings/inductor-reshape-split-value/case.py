"""[inductor] `reshape` with `split` and `stack` gives a wrong result, given `move_reshape_out_of_split_stack_pass` set"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"move_reshape_out_of_split_stack_pass": {"threshold_to_cat": 2}}}


def program(x):
    a, b, c, d = torch.split(x, [2, 2, 2, 2])
    return torch.stack([torch.reshape(d, (-1, 2))], dim=1)


def make_inputs():
    x = (torch.arange(64.0) % 16 + 1).reshape(8, 8)
    return (x,)
