format: 2
title: '[inductor] with `dynamic`, attention fusion passes a tensor for the `scale` of a Python float'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: RuntimeError: aten::scaled_dot_product_attention[..] Expected a value of type ''Optional[DTYPE]'' for argument ''scale'' but instead found @ torch/fx/experimental/proxy_tensor.py:__torch_function__'
  needs:
  - add
  - div
  - matmul
  - set:dynamic
  - softmax
  - transpose
  - with:view
  - aten:add
  - aten:bmm
  - aten:div
  - aten:mv
  - aten:softmax
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'RuntimeError: aten::scaled_dot_product_attention() Expected a value of type ''Optional[float]'' for argument ''scale'' but instead found type ''FakeTensor''.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: 'raises otherwise: RuntimeError'
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: changed
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/fx/_symbolic_trace.py", line 914, in trace
    File "torch/fx/experimental/proxy_tensor.py", line 1761, in wrapped
    File "torch/_inductor/fx_passes/fuse_attention.py", line 139, in _sfdp_replacement_5
    File "torch/_ops.py", line 1279, in __call__
    File "torch/fx/experimental/proxy_tensor.py", line 1823, in __torch_function__
    File "torch/_ops.py", line 1279, in __call__
  RuntimeError: aten::scaled_dot_product_attention() Expected a value of type 'Optional[float]' for argument 'scale' but instead found type 'FakeTensor'.
