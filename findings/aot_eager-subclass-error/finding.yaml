format: 2
title: '[aot_eager] a plain `Tensor` subclass as input raises TypeError "Multiple dispatch failed"'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: TypeError: Multiple dispatch failed for NAME; all __torch_dispatch__ handlers returned NotImplemented: - mode object <torch._functo'
  needs:
  - input:subclass
status: reported
upstream: https://github.com/pytorch/pytorch/issues/193932
origin: fuzzer
where: the call
eager: no error
compiled: 'TypeError: Multiple dispatch failed for ''torch._ops.aten.add.Tensor''; all __torch_dispatch__ handlers returned NotImplemented: - mode object <torch._functorch._aot_autograd.runtime_wrappers._AnalyzeCustomOpInputOutputMode object at 0x7f7a03dad890>'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/fx/graph_module.py", line 1000, in call_wrapped
    File "torch/fx/graph_module.py", line 507, in __call__
    File "torch/fx/graph_module.py", line 493, in __call__
    File "torch/nn/modules/module.py", line 1778, in _wrapped_call_impl
    File "torch/nn/modules/module.py", line 1789, in _call_impl
    File "torch/_ops.py", line 875, in __call__
  TypeError: Multiple dispatch failed for 'torch._ops.aten.add.Tensor'; all __torch_dispatch__ handlers returned NotImplemented: - mode object <torch._functorch._aot_autograd.runtime_wrappers._AnalyzeCustomOpInputOutputMode object at 0x7f7a03dad890>
