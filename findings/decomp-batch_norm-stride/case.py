"""[aot_eager_decomp_partition] different strides for `batch_norm`"""
import torch


def program(x):
    a = x.transpose(0, 1)
    return torch.nn.functional.batch_norm(a, None, None, training=True)


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return (x,)
