"""[aot_eager] wrong gradient for `norm` with `hessian` around the call"""
import torch


def program(x):
    return torch.norm(x + 1)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)


def drive(run, inputs):
    (x,) = inputs

    def loss(x):
        a = run(x)
        return a
    return torch.autograd.functional.hessian(loss, x)
