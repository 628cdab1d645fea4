format: 2
title: '[aot_eager] after `x.data = y`, operators on the input still see its old shape and strides'
target: aot_eager
kind: shape
severity: wrong-result
signature:
  target: aot_eager
  symptom: shape
  needs:
  - data
  - view_as
  - with:view
status: open
origin: fuzzer
statements: 1
where: out
eager: (1, 2)
compiled: (2,)
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: 'raises: AssertionError'
  aot_eager_decomp_partition, dynamic: 'raises: AssertionError'
  inductor: 'raises: AssertionError'
  inductor, dynamic: 'raises: AssertionError'
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
