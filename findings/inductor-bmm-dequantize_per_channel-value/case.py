"""[inductor] wrong result for `bmm`, `dequantize_per_channel`, `dequantize_per_tensor` and `expand` with `no_grad` around the call, half tensors, integer tensors and `inductor.freezing` set"""
import torch
import torch.ao.quantization.fx._decomposed

SETTINGS = {"inductor.freezing": True}
layer = torch.tensor(0.25)
layer2 = torch.tensor(3)
w = torch.nn.Parameter((torch.arange(16).reshape(4, 4) * 7 % 13 - 6).to(torch.int8), requires_grad=False)
w2 = torch.nn.Parameter(torch.tensor([0.6875, 0.9375, 0.0625, 0.3125]), requires_grad=False)
t8 = torch.nn.Parameter(torch.tensor([0.75, 1.75, 2.75, 0.25], dtype=torch.bfloat16), requires_grad=False)


def program(x, y):
    a = torch.ops.quantized_decomposed.dequantize_per_tensor.tensor(x, layer, layer2, 0, 255, torch.uint8)
    b = a.to(torch.bfloat16).expand([4, 4, 4])
    c = torch.ops.quantized_decomposed.dequantize_per_channel(w, w2, y, 0, -128, 127, torch.int8)
    d = c.to(torch.bfloat16)
    e = torch.permute(d, [1, 0]).expand([4, 4, 4])
    return torch.add(torch.bmm(b, e), t8, alpha=2)


def make_inputs():
    x = (torch.arange(64).reshape(4, 4, 4) * 8 % 13 + 1).to(torch.uint8)
    y = torch.tensor([0, 0, 0, 0], dtype=torch.int64)
    return x, y


def drive(run, inputs):
    x, y = inputs
    with torch.no_grad():
        return run(x, y)
