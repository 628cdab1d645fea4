format: 2
title: '[inductor] wrong result for `backward`, `clone` and `grad` with `dynamo.trace_autograd_ops` set'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - backward
  - clone
  - grad
  - set:dynamo.trace_autograd_ops
  - with:view
  - aten:ones_like
  - aten:slice_backward
status: duplicate
duplicate_of: inductor-copy-alias
note: '`remove_noop_ops` did not record that a removed copy''s source had become an output, so it removed a second copy of it too.'
origin: fuzzer
statements: 2
where: out[0]
eager: '[0, 1]'
compiled: '[0, 2]'
evidence: 'Distance from float64: eager 0, target 1.'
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
  2.6.0: cannot-run
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
