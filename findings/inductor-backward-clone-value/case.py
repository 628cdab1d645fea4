"""[inductor] wrong result for `backward`, `clone` and `grad` with `dynamo.trace_autograd_ops` set"""
import torch

SETTINGS = {"dynamo.trace_autograd_ops": True}


def program(x):
    a = x[1:]
    a.backward(retain_graph=True)
    return x.grad.clone(), a


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)
