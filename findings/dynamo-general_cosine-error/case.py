"""[dynamo] `general_cosine` raises RuntimeError 'The tensor has a non-zero number of elements, but its data is not...'"""
import torch


def program(x):
    return torch.signal.windows.general_cosine(2, a=[x])


def make_inputs():
    x = torch.tensor([1.0])
    return (x,)
