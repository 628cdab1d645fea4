format: 2
title: '[inductor] attention with `dropout` over permuted heads raises IndexError when its inputs require grad'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: IndexError: list index out of range @ torch/fx/experimental/symbolic_shapes.py:issue_guard'
  needs:
  - div
  - dropout
  - matmul
  - permute
  - set:inductor.fallback_random
  - softmax
  - transpose
  - with:view
  - aten:bernoulli
  - aten:bmm
  - aten:div
  - aten:empty_like
  - aten:mul
  - aten:softmax
status: open
origin: fuzzer
statements: 4
where: the call
eager: no error
compiled: 'IndexError: list index out of range'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: agrees
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: changed
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/guards.py", line 4773, in build_guards
    File "torch/_guards.py", line 373, in create
    File "torch/_dynamo/guards.py", line 3286, in SHAPE_ENV
    File "torch/_dynamo/guards.py", line 3259, in _get_code_parts
    File "torch/fx/experimental/symbolic_shapes.py", line 6534, in produce_guards_verbose
    File "torch/fx/experimental/symbolic_shapes.py", line 6496, in issue_guard
  IndexError: list index out of range
