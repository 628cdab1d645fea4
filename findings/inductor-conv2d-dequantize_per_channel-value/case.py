"""[inductor] wrong result for `conv2d`, `dequantize_per_channel`, `dequantize_per_tensor` and `div` with `no_grad` around the call, integer tensors and `inductor.freezing` set"""
import torch
import torch.ao.quantization.fx._decomposed

SETTINGS = {"inductor.freezing": True}
w = torch.nn.Parameter((torch.arange(81).reshape(3, 3, 3, 3) * 2 % 13 - 6).to(torch.int8), requires_grad=False)
w2 = torch.nn.Parameter(torch.tensor([0.0625, 0.6875, 0.3125]), requires_grad=False)


def program(x, y):
    a = torch.ops.quantized_decomposed.dequantize_per_tensor(x, 0.25, 3, 0, 255, torch.uint8)
    b = torch.ops.quantized_decomposed.dequantize_per_channel(w, w2, y, 0, -128, 127, torch.int8)
    c = torch.nn.functional.conv2d(a, b)
    d = torch.neg(c)
    return c / torch.add(torch.exp(d), 1, alpha=2)


def make_inputs():
    x = (torch.arange(150).reshape(2, 3, 5, 5) * 4 % 11 + 4).to(torch.uint8)
    y = torch.tensor([0, 0, 0], dtype=torch.int64)
    return x, y


def drive(run, inputs):
    x, y = inputs
    with torch.no_grad():
        return run(x, y)
