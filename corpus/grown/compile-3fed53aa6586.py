import torch

SETTINGS = {"dynamo.trace_autograd_ops": True}


def program(w):
    a, b = w.cummax(-1)
    c = torch.nn.functional.l1_loss(a, a, reduction="sum")
    a[2, 3] += 2
    loss = a.sum()
    loss.backward(retain_graph=True)
    grad = w.grad.clone()
    return b, c, grad


def make_inputs():
    w = ((torch.arange(560.0).reshape(16, 35) * 13 % 561 - 280.5) / 256).requires_grad_()
    return (w,)


def drive(run, inputs):
    (w,) = inputs
    out = run(w)
    (out[1] * out[1]).sum().backward()
    return out
