format: 2
title: '[dynamo] `unsqueeze_` of an input after `-=` raises IndexError while the guards are built'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: IndexError: list index out of range @ torch/fx/experimental/symbolic_shapes.py:produce_guards_verbose'
  needs:
  - sub
  - with:in-place-view
  - with:write
  - aten:sub
status: reported
upstream: https://github.com/pytorch/pytorch/issues/198100
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'IndexError: list index out of range'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/guards.py", line 4461, in __init__
    File "torch/_dynamo/guards.py", line 4773, in build_guards
    File "torch/_guards.py", line 373, in create
    File "torch/_dynamo/guards.py", line 3286, in SHAPE_ENV
    File "torch/_dynamo/guards.py", line 3259, in _get_code_parts
    File "torch/fx/experimental/symbolic_shapes.py", line 6338, in produce_guards_verbose
  IndexError: list index out of range
