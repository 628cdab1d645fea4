"""[aot_eager] RuntimeError 'Trying to backward through the graph a second time (or directly...' with more than one backward and a multi-output view"""
import torch


def program(x):
    return x.unbind()


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    for a in run(x):
        a.backward()
    return x.grad
