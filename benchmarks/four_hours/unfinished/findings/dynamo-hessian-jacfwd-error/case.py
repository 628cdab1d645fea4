"""[dynamo] RuntimeError 'InferenceMode::is_enabled() && primal.is_inference() &&...' for `hessian` and `jacfwd`"""
import torch


def program(x):
    a = torch.func.jacfwd(torch.func.hessian(lambda t: t.sin()))(x)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
