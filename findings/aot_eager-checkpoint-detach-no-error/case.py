"""[aot_eager] eager's CheckpointError 'torch.utils.checkpoint: A different number of tensors was saved...' is not raised for `checkpoint` and `detach` with an in-place write"""
import torch
import torch.utils.checkpoint


def block(t):
    return t.sin()


def program(x):
    a = torch.utils.checkpoint.checkpoint(block, x, use_reentrant=False)
    x.detach_()
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)
