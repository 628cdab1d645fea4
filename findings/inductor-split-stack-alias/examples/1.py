"""[inductor] aliasing changes from 'separate' to 'shares memory' for `split` and `stack` with `normalization_pass` set and `split_stack_to_cats_pass` set"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}, "split_stack_to_cats_pass": {"threshold_to_cat": 2}}}


def program(x):
    a, b, c, d = torch.split(x, 2)
    return torch.stack([d])


def make_inputs():
    x = torch.tensor([1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0])
    return (x,)
