"""[aot_eager_decomp_partition] eager's RuntimeError 'expected m1 and m2 to have the same dtype, but got: float != c10::Half' is not raised for `matmul` with half tensors"""
import torch


def program(x, y):
    return x @ y


def make_inputs():
    x = torch.tensor([[1.0, 2.0]])
    y = torch.tensor([[1.0], [2.0]], dtype=torch.float16)
    return x, y
