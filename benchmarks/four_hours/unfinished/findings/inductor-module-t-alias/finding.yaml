format: 2
title: '[inductor] with `freezing`, a result that depends only on weights is one tensor for all calls'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: separate becomes same object'
  needs:
  - Module
  - caller:calls-again
  - caller:no_grad
  - mul
  - ones
  - set:inductor.freezing
  - aten:mul
aliases:
- target: inductor
  symptom: 'alias: separate becomes same object'
  needs:
  - Module
  - caller:calls-again
  - caller:no_grad
  - ones
  - set:inductor.freezing
  - t
  - with:view
status: open
origin: fuzzer
where: out[0] against out[1]
eager: separate
compiled: same object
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
  2.16.0: reproduces
