"""[dynamo] `vmap` raises FakeTensorObservedException 'Dynamo failed to run FX node with fake tensors: call_function...', given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def build(a):

    def program(x):
        return torch.func.vmap(lambda k: k * a)(x)
    return program


program = build(1)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
