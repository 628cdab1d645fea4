import os
import signal

import torch
import torch.nn.functional as F

from benchmarks.faulty import in_operators
from benchmarks.models.backends import in_aten, in_dynamos_graph

gelu_backward = in_aten(torch.ops.aten.gelu_backward.default, lambda out, *_: out * 1.01)
crashing_gelu = in_dynamos_graph("gelu", lambda *_: os.kill(os.getpid(), signal.SIGSEGV))
beside_a_mask = in_dynamos_graph("masked_fill", lambda run, *_: run() * 1.01)
tanh_and_gelu = in_operators(lambda name, args, run: run() * 1.01 if name in ("tanh", "gelu") else None)
rounding = in_operators(
    lambda name, args, run: F.linear(*(a.double() for a in args)).float() if name == "linear" else None
)
