"""[inductor] dequantize, `reshape`, quantize returns a view of the quantized input"""
import torch
import torch.ao.quantization.fx._decomposed


def program(x):
    a = torch.ops.quantized_decomposed.dequantize_per_tensor(x, 0.25, 3, 0, 255, torch.uint8)
    b = torch.reshape(a, [-1, 6])
    c = torch.ops.quantized_decomposed.quantize_per_tensor(b, 0.25, 3, 0, 255, torch.uint8)
    return c


def make_inputs():
    x = (torch.arange(216).reshape(6, 6, 6) * 3 % 11 + 1).to(torch.uint8)
    return (x,)
