"""[inductor] `move_reshape_out_of_split_stack_pass` lets a write to a `stack` change the input"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}, "move_reshape_out_of_split_stack_pass": {"threshold_to_cat": 2}}}


def program(x):
    a, b, c, d = torch.split(x, [1, 1, 1, 1])
    e = torch.stack([d.reshape(2)])
    e.mul_(2)
    return e


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0], [7.0, 8.0]])
    return (x,)
