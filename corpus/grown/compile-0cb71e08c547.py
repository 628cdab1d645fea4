import torch

SETTINGS = {"dynamo.trace_autograd_ops": True}


def program(w):
    a = w * 2
    loss = a.sum()
    grad, grad2 = torch.autograd.grad(loss, (w, a), retain_graph=True, materialize_grads=True)
    return grad, grad2


def make_inputs():
    w = torch.tensor([[-1.25, 2.25], [-2.25, 1.25]], requires_grad=True)
    return (w,)
