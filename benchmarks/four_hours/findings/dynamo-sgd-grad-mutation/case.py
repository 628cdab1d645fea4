"""[dynamo] `SGD` with `grad` and `step` gives a wrong state after the call ([3.875, 6.5, 5.625] instead of [4.25, 7, 6.25]) on a later call"""
import torch

w = torch.nn.Parameter(torch.arange(9.0).reshape(3, 3))
v = torch.nn.Parameter(torch.tensor([-0.25, 1.25, -0.75]))
optimizer = torch.optim.SGD([{"params": [w]}, {"params": [v], "lr": 0.5}], momentum=0.5, nesterov=True, lr=0.25, foreach=False, maximize=True)


def program(x):
    v.grad = x + 2
    optimizer.step()


def make_inputs():
    x = torch.tensor([1.0, 2.0, 3.0])
    return (x,)
