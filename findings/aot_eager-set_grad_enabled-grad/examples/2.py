"""[aot_eager] wrong gradient for `set_grad_enabled` and `split`"""
import torch


def program(x):
    with torch.set_grad_enabled(False):
        a, b, c = x.split(2)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0, 3.0, 4.0, 5.0], requires_grad=True)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out = run(x)
    out.sum().backward()
    return out
