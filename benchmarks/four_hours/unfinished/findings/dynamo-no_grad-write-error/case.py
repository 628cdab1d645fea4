"""[dynamo] RuntimeError 'A view was created in no_grad mode and its base or another view of...' with `no_grad` around the call and a write by the caller"""
import torch


def program(x):
    a = x + 1


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    with torch.no_grad():
        a = x.view_as(x)
        a.add_(1)
        b = run(a)
    return b
