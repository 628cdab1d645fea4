format: 1
title: '[inductor] wrong input mutation for `mul` with a write by the caller'
target: inductor
kind: mutation
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - caller:write
  - mul
  - aten:mul
  - 'culprit:joint_graph_passes: constant_fold_uniform_value (mutation)'
aliases:
- target: inductor
  symptom: 'alias: separate becomes same object'
  needs:
  - mul
  - aten:mul
- target: inductor
  symptom: value
  needs:
  - caller:write
  - mul
  - ones_like
  - aten:mul
  - aten:ones_like
status: duplicate
duplicate_of: inductor-add-alias
origin: fuzzer
where: inputs[0]
eager: '[1, 2]'
compiled: '[2, 3]'
evidence: 'Distance from float64: eager 0, target 1.'
culprit: 'joint_graph_passes: constant_fold_uniform_value'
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
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: fixed
  2.16.0: reproduces
