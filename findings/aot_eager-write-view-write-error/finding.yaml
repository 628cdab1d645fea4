format: 2
title: '[aot_eager] an output that was written through a view inside the graph cannot be written by the caller'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: Output NODE is a view and is being modified inplace. This view is the output of a function that returns multiple views.'
  needs:
  - caller:write
  - with:view
  - with:write
aliases:
- target: aot_eager
  symptom: 'exception: RuntimeError: Output NODE is a view and is being modified inplace. This view was created inside a custom Function (or because an input'
  needs:
  - caller:write
  - with:view
  - with:write
status: duplicate
duplicate_of: aot_eager-graph_break-quantile-error
note: Functionalization turns an output that is no view in eager into a view, and AOTAutograd returns it from its `autograd.Function` without hiding that, so it cannot be written.
origin: fuzzer
statements: 3
where: the caller
eager: no error
compiled: 'RuntimeError: Output 0 of View is a view and is being modified inplace. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: agrees
  inductor, dynamic: agrees
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
  RuntimeError: Output 0 of View is a view and is being modified inplace. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one.
