format: 2
title: '[aot_eager] a write under `no_grad` to one of two aliased inputs raises AssertionError "outs_to_grad length (2) != tangents length (1)"'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: AssertionError: outs_to_grad length [..] != tangents length [..] @ torch/_functorch/_aot_autograd/graph_capture_wrappers.py:inner_fn'
  needs:
  - input:aliased
  - input:computed
  - input:view
  - no_grad
  - with:write
status: open
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'AssertionError: outs_to_grad length (2) != tangents length (1)'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_functorch/_aot_autograd/graph_capture_wrappers.py", line 1178, in joint_helper
    File "torch/_functorch/_aot_autograd/graph_capture_wrappers.py", line 906, in _functionalized_f_helper
    File "torch/_functorch/_aot_autograd/utils.py", line 870, in call_and_expect_output_descs
    File "torch/_functorch/_aot_autograd/graph_capture_wrappers.py", line 498, in joint_helper
    File "torch/_functorch/_aot_autograd/graph_capture_wrappers.py", line 490, in inner_fn_with_anomaly
    File "torch/_functorch/_aot_autograd/graph_capture_wrappers.py", line 345, in inner_fn
  AssertionError: outs_to_grad length (2) != tangents length (1)
