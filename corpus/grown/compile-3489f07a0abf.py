import torch

SETTINGS = {"functorch.activation_memory_budget": 0.0}


layer = torch.nn.Sequential(torch.nn.Linear(3, 3), torch.nn.Tanh(), torch.nn.Linear(3, 2))


def program(w):
    w.add_(1)
    a = layer(w)
    b = a.view(-1, 3)
    b.copy_(b)
    return a, b


def make_inputs():
    base = ((torch.arange(81.0).reshape(3, 9, 3) * 2 % 81 - 40.5) / 32).requires_grad_()
    w = base * 1
    return (w,)
