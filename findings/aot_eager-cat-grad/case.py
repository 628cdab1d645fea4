"""[aot_eager] wrong gradient for `cat` with `hessian` around the call"""
import torch


def program(x):
    return torch.cat([x]).sin()


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)


def drive(run, inputs):
    (x,) = inputs

    def loss(x):
        a = run(x)
        b = a.sum()
        return b
    return torch.autograd.functional.hessian(loss, x)
