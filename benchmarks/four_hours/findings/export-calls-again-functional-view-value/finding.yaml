format: 2
title: '[export] a program with a second call, `run_decompositions({})`, a view and an in-place write gives a wrong result ([2, 3] instead of [3, 4])'
target: export
kind: value
severity: wrong-result
signature:
  target: export
  symptom: value
  needs:
  - caller:calls-again
  - set:export.functional
  - with:view
  - with:write
status: open
origin: fuzzer
statements: 1
where: out
eager: '[3, 4]'
compiled: '[2, 3]'
evidence: 'Distance from float64: eager 0, target 1.'
ladder:
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  export: differs
  export, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
