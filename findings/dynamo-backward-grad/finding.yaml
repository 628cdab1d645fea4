format: 2
title: '[dynamo] with `trace_autograd_ops`, `backward()` of an input that has a history leaves the leaves without a gradient'
target: dynamo
kind: grad
severity: wrong-result
signature:
  target: dynamo
  symptom: grad
  needs:
  - backward
  - ones
  - set:dynamo.trace_autograd_ops
  - aten:new_empty_strided
  - aten:ones_like
status: open
origin: fuzzer
statements: 1
where: w.grad
eager: '[1, 1]'
compiled: None
ladder:
  dynamo: differs
  dynamo, dynamic: differs
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
