import torch

layer1 = torch.nn.Linear(3, 3)


def program(x):
    a = layer1(x)
    b = a.sum()
    a.retain_grad()
    b.backward()
    h576_1_9 = a.grad
    grad = h576_1_9 - 2
    return grad


def make_inputs():
    x = torch.tensor([1.0, 2.0, 3.0])
    return (x,)
