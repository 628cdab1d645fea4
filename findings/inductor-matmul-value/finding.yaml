format: 2
title: '[inductor] pattern rewrites drop `alpha` and `beta`, so `add(x @ y, z, alpha=2)` adds `z` once'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - add
  - matmul
  - aten:add
  - aten:mm
  - 'culprit:rewrite: addmm (value)'
status: open
origin: fuzzer
where: out
eager: '[[9, 14], [17, 26]]'
compiled: '[[8, 12], [16, 24]]'
evidence: 'Distance from float64: eager 0, target 2.'
culprit: 'rewrite: addmm'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
