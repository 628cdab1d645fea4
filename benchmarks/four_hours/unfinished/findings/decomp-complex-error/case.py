"""[aot_eager_decomp_partition] RuntimeError 'self.stride(0) must be divisible by 2 to view Float as ComplexFloat...' with complex tensors"""
import torch


def program(x):
    return x * x


def make_inputs():
    x = torch.zeros(2, 0, dtype=torch.complex64, requires_grad=True)
    return (x,)
