"""[inductor] `stack` with `unbind` makes an output and an input one object instead of separate copies, given `unbind_stack_pass` set"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"unbind_stack_pass": {"threshold_to_cat": 2}}}


def program(x):
    a, b, c, d = torch.unbind(x, dim=1)
    return torch.stack([a, b, c, d], dim=1)


def make_inputs():
    x = (torch.arange(16.0) + 1).reshape(4, 4)
    return (x,)
