"""[export] a program with an input that is a view, `dynamic` set and `run_decompositions({})` raises AttributeError ''NoneType' object has no attribute 'size''"""
import torch

SETTINGS = {"dynamic": True, "export.functional": True}


def program(x):
    return x


def make_inputs():
    a = torch.zeros(3, 2, 3)
    x = a[:, :, :-1]
    return (x,)
