"""[dynamo] wrong result (True instead of 1) for `__len__`"""
import torch


class A:
    def __len__(self):
        return True


def program(x):
    t = x + 1
    return len(A())


def make_inputs():
    x = torch.ones(2)
    return (x,)
