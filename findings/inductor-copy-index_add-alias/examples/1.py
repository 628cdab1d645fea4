import torch


def program(w):
    with torch.no_grad():
        torch._foreach_add_([w], [w])
    b = w.sin()
    return b


def make_inputs():
    w = torch.tensor([1.0, 2.0], requires_grad=True)
    return (w,)
