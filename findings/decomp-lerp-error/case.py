"""[aot_eager_decomp_partition] `lerp` raises TypeError ''>=' not supported between instances of 'complex' and 'float'', given complex tensors"""
import torch


def program(x, y):
    return torch.lerp(x, y, 0.4j)


def make_inputs():
    x = torch.tensor([1 + 0.5j, 2 + 1j], dtype=torch.complex64)
    y = torch.tensor([1 + 0.5j, 2 + 1j], dtype=torch.complex64)
    return x, y
