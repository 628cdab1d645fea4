"""[dynamo] RuntimeError 'Nested forward mode AD is not supported at the moment' for `jacfwd` with `checkpoint` around the call on a later call"""
import torch
import torch.utils.checkpoint


def program(x, y):
    return torch.func.jacfwd(lambda t: t * x)(y)


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor([1.0, 2.0])
    return x, y


def drive(run, inputs):
    x, y = inputs
    out = torch.utils.checkpoint.checkpoint(lambda: run(x, y), use_reentrant=False)
    a = torch.autograd.grad(out[0].sum(), (x, x))
    return out
