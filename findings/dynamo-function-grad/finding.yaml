format: 2
title: '[dynamo] wrong second-order gradient for `Function`'
target: dynamo
kind: grad
severity: wrong-result
signature:
  target: dynamo
  symptom: second-order grad
  needs:
  - Function
  - save_for_backward
aliases:
- target: dynamo
  symptom: value
  needs:
  - Function
  - jvp
  - aten:has_same_storage_numel
  - aten:is_same_size
status: open
origin: fuzzer
where: second-order gradient of inputs[0] (round 3)
eager: '[1, 2]'
compiled: None
ladder:
  dynamo: differs
  dynamo, dynamic: differs
  aot_eager: 'refuses: no-double-backward'
  aot_eager, dynamic: 'refuses: no-double-backward'
  aot_eager_decomp_partition: 'refuses: no-double-backward'
  aot_eager_decomp_partition, dynamic: 'refuses: no-double-backward'
  inductor: 'refuses: no-double-backward'
  inductor, dynamic: 'refuses: no-double-backward'
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
