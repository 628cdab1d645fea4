format: 2
title: '[inductor] `cumsum` of a constant tensor returns an expanded tensor whose elements overlap'
target: inductor
kind: stride
severity: metadata
signature:
  target: inductor
  symptom: stride
  needs:
  - cumsum
  - dtype:integer
  - zeros
  - aten:cumsum
  - aten:zeros
  - 'culprit:post_grad_passes: pass_pattern_1 (stride)'
status: open
origin: fuzzer
where: out.stride
eager: (2, 1)
compiled: (1, 0)
culprit: 'post_grad_passes: pass_pattern_1'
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
