"""[inductor] RuntimeError 'onednn::qconv_pointwise() Expected a value of type...' for `clamp_max`, `clamp_min`, `conv2d` and `dequantize_per_channel` with `no_grad` around the call, half tensors, integer tensors and `inductor.freezing` set"""
import torch
import torch.ao.quantization.fx._decomposed

SETTINGS = {"inductor.freezing": True}
w = torch.nn.Parameter((torch.arange(144).reshape(4, 4, 3, 3) * 6 % 11 - 5).to(torch.int8), requires_grad=False)
w2 = torch.nn.Parameter(torch.tensor([0.6875, 0.0625, 0.4375, 0.1875]), requires_grad=False)


def program(x, y, z):
    a = torch.ops.quantized_decomposed.dequantize_per_tensor(x, 0.25, 3, 0, 255, torch.uint8)
    b = a.to(torch.bfloat16)
    c = torch.ops.quantized_decomposed.dequantize_per_channel(w, w2, z, 0, -128, 127, torch.int8)
    d = c.to(torch.bfloat16)
    e = torch.nn.functional.conv2d(b, d)
    return torch.clamp_max(torch.clamp_min(e, y), 1.5)


def make_inputs():
    x = (torch.arange(200).reshape(2, 4, 5, 5) * 2 % 11 + 5).to(torch.uint8)
    y = torch.tensor([2.75], dtype=torch.bfloat16)
    z = torch.tensor([0, 0, 0, 0], dtype=torch.int64)
    return x, y, z


def drive(run, inputs):
    x, y, z = inputs
    with torch.no_grad():
        return run(x, y, z)
