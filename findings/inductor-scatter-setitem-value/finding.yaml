format: 2
title: '[inductor] a masked assignment to the result of `scatter` gives a wrong value on a later call'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - dtype:bool
  - dtype:integer
  - scatter
  - setitem
  - with:view
  - with:write
  - aten:index_put
  - aten:scatter
  - 'culprit:post_grad_passes: reinplace_inplaceable_ops (value)'
status: open
origin: fuzzer
statements: 2
where: out (round 2)
eager: '[1, 1]'
compiled: '[0.5, 1]'
evidence: 'Distance from float64: eager 0, target 0.5.'
culprit: 'post_grad_passes: reinplace_inplaceable_ops'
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
