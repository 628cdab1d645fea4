"""[aot_eager] a returned input loses the requires_grad that it gains from a write to its aliased view"""
import torch


def program(x, y, z, w, u):
    torch._foreach_lerp_([y, z], [w, u], 0.25)
    return x


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = x.view_as(x)
    z = torch.tensor([1.0, 2.0])
    w = torch.tensor([1.0, 2.0], requires_grad=True)
    u = torch.tensor([1.0, 2.0])
    return x, y, z, w, u
