"""[dynamo] a set or dict that is mutated and then assigned to a global is stored as a copy, and the dict's copy lacks its old keys"""
import torch


def program(x, a):
    global b
    a[0] = 9
    b = a
    return x + 1


def make_inputs():
    return torch.ones(2), {1: 1}
