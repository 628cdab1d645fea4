"""[export] `autocast` with `matmul` and `to` raises RuntimeError 'Tensor dtype mismatch! Expected: Float, Got: c10::BFloat16', given half tensors and `strict=True`"""
import torch

SETTINGS = {"export.strict": True}


def program(x, y):
    with torch.autocast(x.device.type, dtype=torch.bfloat16):
        a = (x @ y).float()
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    return x, y
