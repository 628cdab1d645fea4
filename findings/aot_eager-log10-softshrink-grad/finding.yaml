format: 2
title: '[aot_eager] `softshrink` turns an infinite cotangent into a NaN gradient where eager gives 0'
target: aot_eager
kind: grad
severity: wrong-result
signature:
  target: aot_eager
  symptom: grad
  needs:
  - log10
  - softshrink
  - aten:log10
  - aten:softshrink
status: open
origin: fuzzer
where: inputs[0].grad (round 2)
eager: '[-1.737178, 0]'
compiled: '[-1.737178, nan]'
evidence: 'Distance from float64: eager 0, target inf.'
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
  2.16.0: fixed
