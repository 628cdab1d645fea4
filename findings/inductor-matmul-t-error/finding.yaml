format: 2
title: '[inductor] with `freezing`, a weight-only int8 `matmul` raises AssertionError because its scales are not realized'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: AssertionError: <class ''torch._inductor.ir.Pointwise''> @ torch/_inductor/ir.py:unwrap_storage_for_input'
  needs:
  - caller:no_grad
  - dtype:half
  - dtype:integer
  - matmul
  - mul
  - set:inductor.freezing
  - t
  - to
  - with:no-op
  - with:view
  - aten:mm
  - aten:mul
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'AssertionError: <class ''torch._inductor.ir.Pointwise''>'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_inductor/select_algorithm.py", line 5835, in autotune_select_algorithm
    File "torch/_inductor/select_algorithm.py", line 3897, in __call__
    File "torch/_inductor/select_algorithm.py", line 3407, in output_node
    File "torch/_inductor/ir.py", line 7720, in __init__
    File "torch/_inductor/ir.py", line 6372, in unwrap_storage
    File "torch/_inductor/ir.py", line 6360, in unwrap_storage_for_input
  AssertionError: <class 'torch._inductor.ir.Pointwise'>
