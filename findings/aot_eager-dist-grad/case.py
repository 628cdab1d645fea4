"""[aot_eager] `dist` makes the gradient all zeros, given `hessian` around the call"""
import torch


def program(x, y):
    return torch.dist(y, x)


def make_inputs():
    x = torch.tensor([-1.5, -0.5])
    y = torch.tensor([1.0, 2.0])
    return x, y


def drive(run, inputs):
    x, y = inputs

    def loss(x):
        a = run(x, y)
        return a
    return torch.autograd.functional.hessian(loss, x)
