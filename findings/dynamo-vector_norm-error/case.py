"""[dynamo] FakeTensorObservedException 'Dynamo failed to run FX node with fake tensors: call_function...' for `vector_norm`"""
import torch


def program(x):
    return torch.linalg.vector_norm(x, -1, -1)


def make_inputs():
    x = torch.zeros(0, 2)
    return (x,)
