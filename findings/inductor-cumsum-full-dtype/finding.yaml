format: 2
title: '[inductor] `cumsum` of an integer `full` with a float fill value returns float32'
target: inductor
kind: dtype
severity: wrong-result
signature:
  target: inductor
  symptom: dtype
  needs:
  - cumsum
  - dtype:integer
  - full
  - aten:cumsum
  - aten:full
  - 'culprit:rewrite: pointless_cumsum_replacement (dtype)'
status: open
origin: fuzzer
where: out
eager: torch.int64
compiled: torch.float32
culprit: 'rewrite: pointless_cumsum_replacement'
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
