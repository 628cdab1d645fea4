format: 2
title: '[export] in non-strict export, `isinstance` of an input with its tensor subclass is silently False'
target: export
kind: value
severity: wrong-result
signature:
  target: export
  symptom: value
  needs:
  - input:subclass
status: reported
upstream: https://github.com/pytorch/pytorch/issues/153429
origin: fuzzer
where: out
eager: 'True'
compiled: 'False'
ladder:
  aot_eager: 'inconclusive: nothing was compiled'
  aot_eager, dynamic: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition, dynamic: 'inconclusive: nothing was compiled'
  export: differs
  export, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
