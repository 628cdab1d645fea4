format: 2
title: '[export] `save` and `load` lose the conjugate or negative bit of a constant or buffer'
target: export
kind: value
severity: wrong-result
signature:
  target: export
  symptom: value
  needs:
  - arange
  - conj
  - dtype:complex
  - mul
  - set:export.reload
  - aten:arange
  - aten:conj
  - aten:mul
aliases:
- target: export
  symptom: value
  needs:
  - arange
  - conj
  - dtype:complex
  - imag
  - mul
  - set:export.reload
  - with:view
  - aten:arange
  - aten:conj
  - aten:mul
  - aten:neg_view
  - aten:view_as_real
- target: export
  symptom: value
  needs:
  - Buffer
  - arange
  - conj
  - dtype:complex
  - imag
  - mul
  - set:export.reload
  - with:view
  - aten:arange
  - aten:conj
  - aten:mul
  - aten:neg_view
  - aten:view_as_real
- target: export
  symptom: value
  needs:
  - Buffer
  - arange
  - conj
  - dtype:complex
  - mul
  - set:export.reload
  - aten:arange
  - aten:conj
  - aten:mul
- target: export
  symptom: grad
  needs:
  - Sequential
  - arange
  - set:export.reload
  - aten:arange
- target: export
  symptom: grad
  needs:
  - ParameterList
  - arange
  - set:export.reload
  - aten:arange
- target: export
  symptom: grad
  needs:
  - arange
  - reshape
  - set:export.reload
  - with:view
  - aten:arange
status: open
origin: fuzzer
where: out
eager: '[0-1j, 0-2j, 0-3j, 0-4j] from index [1] (11 of 12 differ)'
compiled: '[0+1j, 0+2j, 0+3j, 0+4j] from index [1] (11 of 12 differ)'
evidence: 'Distance from float64: eager 0, target 22.'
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
