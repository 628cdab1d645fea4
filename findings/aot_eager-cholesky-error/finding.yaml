format: 2
title: '[aot_eager] AssertionError "expected 0 forward output tokens, got 1" for `cholesky` with aliased inputs and an in-place write'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: AssertionError: expected N forward output tokens, got N @ torch/_functorch/_aot_autograd/graph_capture_wrappers.py:inner_fn'
  needs:
  - cholesky
  - input:aliased
  - input:view
  - with:several-views
  - with:write
  - aten:linalg_check_errors
  - aten:linalg_cholesky_ex
status: duplicate
duplicate_of: aot_eager-cholesky-error-2
origin: fuzzer
statements: 4
where: the call
eager: no error
compiled: 'AssertionError: expected 0 forward output tokens, got 1'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: 'raises otherwise: RuntimeError'
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: 'raises otherwise: RuntimeError'
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/fx/_symbolic_trace.py", line 976, in trace
    File "torch/fx/_symbolic_trace.py", line 799, in flatten_fn
    File "torch/fx/experimental/proxy_tensor.py", line 2070, in wrapped
    File "torch/_functorch/_aot_autograd/graph_capture.py", line 115, in inner_f
    File "torch/_functorch/_aot_autograd/utils.py", line 870, in call_and_expect_output_descs
    File "torch/_functorch/_aot_autograd/graph_capture_wrappers.py", line 1247, in inner_fn
  AssertionError: expected 0 forward output tokens, got 1
