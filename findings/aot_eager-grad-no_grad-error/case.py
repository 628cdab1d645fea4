"""[aot_eager] RuntimeError 'Output 0 of CompiledFunctionBackward is a view and its base or...' for `grad` and `no_grad` with an in-place write"""
import torch


def program(x):
    a = x + 1
    (b,) = torch.autograd.grad(a, x, a, create_graph=True)
    with torch.no_grad():
        b.add_(1)
    return b


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)
