"""[dynamo] RuntimeError 'InferenceMode::is_enabled() && self.is_inference() INTERNAL ASSERT...' for `hessian` and `vmap`"""
import torch


def program(x):
    a = torch.func.hessian(lambda t: t.sin())
    return torch.func.vmap(a)(x)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
