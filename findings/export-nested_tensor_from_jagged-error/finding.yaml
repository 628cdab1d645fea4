format: 2
title: '[export] `nested_tensor_from_jagged` raises RuntimeError "Unable to cast NotImplemented to Tensor", given `strict=True`'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: RuntimeError: Unable to cast NotImplemented to Tensor @ torch/nested/_internal/nested_tensor.py:__torch_function__'
  needs:
  - nested_tensor_from_jagged
  - set:export.strict
  - aten:nested_view_from_jagged
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'RuntimeError: Unable to cast NotImplemented to Tensor'
ladder:
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  export: differs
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
    File "torch/fx/interpreter.py", line 294, in run_node
    File "torch/fx/interpreter.py", line 377, in call_function
    File "torch/nested/_internal/nested_tensor.py", line 736, in nested_view_from_values_offsets_lengths
    File "torch/fx/experimental/proxy_tensor.py", line 2132, in __torch_function__
    File "torch/fx/experimental/proxy_tensor.py", line 2209, in __torch_function__
    File "torch/nested/_internal/nested_tensor.py", line 467, in __torch_function__
  RuntimeError: Unable to cast NotImplemented to Tensor
