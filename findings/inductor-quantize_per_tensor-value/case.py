"""[inductor] `quantize_per_tensor.tensor` rounds ties the other way with an odd zero point"""
import torch
import torch.ao.quantization.fx._decomposed


def program(x, y, z):
    a = torch.ops.quantized_decomposed.quantize_per_tensor.tensor(x, y, z, -128, 127, torch.int8)
    return a


def make_inputs():
    x = (torch.arange(21.0).reshape(3, 7) * 10 % 21 - 9.5) / 8
    y = torch.tensor(0.125)
    z = torch.tensor(3)
    return x, y, z
