format: 2
title: '[export] `cov` with `fweights` calls `numel()` on symbolic sizes, under `torch.compile(dynamic=True)` too'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: RuntimeError: Cannot call numel[..] on tensor with symbolic sizes/strides @ torch/fx/experimental/proxy_tensor.py:proxy_call'
  needs:
  - cov
  - dtype:integer
  - set:dynamic
  - aten:div
  - aten:equal
  - aten:ge
  - aten:le
  - aten:min
  - aten:mm
  - aten:mul
  - aten:ne
  - aten:new_ones
  - aten:sub
  - aten:sum
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'RuntimeError: Cannot call numel() on tensor with symbolic sizes/strides'
ladder:
  aot_eager: 'inconclusive: nothing was compiled'
  aot_eager, dynamic: 'raises otherwise: RuntimeError'
  aot_eager_decomp_partition: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition, dynamic: 'raises otherwise: RuntimeError'
  export: 'inconclusive: needs a value that only the data can give'
  export, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_compile.py", line 54, in inner
    File "torch/_dynamo/eval_frame.py", line 1653, in _fn
    File "torch/utils/_stats.py", line 29, in wrapper
    File "torch/fx/experimental/proxy_tensor.py", line 2276, in __torch_dispatch__
    File "torch/fx/experimental/proxy_tensor.py", line 1551, in proxy_call
    File "torch/_ops.py", line 999, in __call__
  RuntimeError: Cannot call numel() on tensor with symbolic sizes/strides
