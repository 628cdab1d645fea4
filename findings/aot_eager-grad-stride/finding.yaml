format: 2
title: '[aot_eager] a gradient follows the strides of the output, where eager follows the cotangent''s'
target: aot_eager
kind: stride
severity: metadata
signature:
  target: aot_eager
  symptom: stride
  needs:
  - grad
  - sin
  - with:view
  - aten:cos
  - aten:mul
  - aten:sin
status: wontfix
note: 'Intended: AOTAutograd coerces a cotangent to the layout of its output (Note [Tangents memory format]), and the gradient''s strides follow from that.'
origin: fuzzer
statements: 1
where: out[1].stride
eager: (2, 1)
compiled: (1, 2)
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: agrees
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: reproduces
