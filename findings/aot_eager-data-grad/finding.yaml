format: 2
title: '[aot_eager] after an assignment to an input''s `.data`, `autograd.grad` gives None for that input'
target: aot_eager
kind: grad
severity: wrong-result
signature:
  target: aot_eager
  symptom: second-order grad
  needs:
  - data
status: duplicate
duplicate_of: aot_eager-data-error
note: Up to 2.13 an assignment to `.data` is traced as `set_`, which leaves the input's autograd state out of step. On 2.16.0 only the explicit refusal of a double backward is left.
origin: fuzzer
statements: 1
where: second-order gradient of cotangents[0] (round 3)
eager: '[1, 2]'
compiled: None
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: 'raises: AssertionError'
  aot_eager_decomp_partition, dynamic: 'raises: AssertionError'
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: changed
