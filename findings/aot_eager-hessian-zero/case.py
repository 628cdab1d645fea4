"""[aot_eager] `torch.autograd.functional.hessian` of a compiled function is silently all zeros"""
import torch


def program(x, W):
    return (x @ W).tanh().sum()


def make_inputs():
    x = torch.tensor([0.5, -1.0])
    W = torch.tensor([[1.0, 0.5], [0.25, 1.0]])
    return x, W


def drive(run, inputs):
    x, W = inputs
    return torch.autograd.functional.hessian(lambda x: run(x, W), x)
