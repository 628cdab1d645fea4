"""[export] a program with `run_decompositions({})` and an in-place view operator raises AssertionError 'len(mutations) (0) != num_mutated_inp_runtime_indices (1)'"""
import torch

SETTINGS = {"export.functional": True}


def program(x):
    x.transpose_(0, 1)
    return x


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return (x,)
