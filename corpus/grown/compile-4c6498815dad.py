import torch


layer = torch.nn.Conv2d(3, 2, 2, padding=1)


def program(w):
    a = layer(w)
    with torch.set_grad_enabled(False):
        b = a.clone()
    c = torch.nn.functional.mse_loss(a, b)
    return c


def make_inputs():
    w = ((torch.arange(306.0).reshape(2, 3, 3, 17) * 10 % 307 - 153.5) / 128).requires_grad_()
    return (w,)
