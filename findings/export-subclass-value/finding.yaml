format: 2
title: '[export] a program with a tensor subclass gives a wrong result (False instead of True)'
target: export
kind: value
severity: wrong-result
signature:
  target: export
  symptom: value
  needs:
  - input:subclass
status: open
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
