import torch
import torch.utils.checkpoint

SETTINGS = {"inductor.pre_grad_fusion_options": {"batch_relu": {"min_fuse_set_size": 2}}}


def program(x):
    a = torch.nn.functional.relu(x)
    h723_1_7 = torch.nn.functional.relu(x)
    c = a + h723_1_7
    return c


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out = torch.utils.checkpoint.checkpoint(lambda: run(x), use_reentrant=False)
    grads = torch.autograd.grad(out[0].sum(), (x,))
    return out
