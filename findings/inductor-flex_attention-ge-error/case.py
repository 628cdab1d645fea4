"""[inductor] CppCompileError 'C++ compile error: cannot convert ‘accum_t*’ {aka ‘float*’} to ‘bool*’' for `flex_attention` and `ge`"""
import torch
import torch.nn.attention.flex_attention


def program(q, k, v):
    a = torch.nn.attention.flex_attention.flex_attention(q, k, v, lambda score, b, h, i, j: i >= j)
    return a


def make_inputs():
    q = (torch.arange(1024.0) % 16 + 1).reshape(2, 2, 16, 16)
    k = (torch.arange(1024.0) % 16 + 1).reshape(2, 2, 16, 16)
    v = (torch.arange(1024.0) % 16 + 1).reshape(2, 2, 16, 16)
    return q, k, v
