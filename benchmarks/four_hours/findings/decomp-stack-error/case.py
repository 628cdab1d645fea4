"""[aot_eager_decomp_partition] `stack` raises RuntimeError 'Output 0 of CompiledFunction is a view and is being modified inplace', given a write by the caller"""
import torch


def program(x):
    return torch.stack([x])


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out = run(x)
    out.add_(1)
    return out
