format: 2
title: '[dynamo] `operator.length_hint` with `reversed` gives a wrong result (0 instead of 1)'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - length_hint
  - reversed
  - aten:add
  - py:operator.length_hint
  - py:reversed
  - py:type reversed
status: wontfix
note: 'Unspecified: a length hint is an estimate, and the polyfill of `reversed` gives none.'
origin: fuzzer
statements: 1
where: out
eager: '1'
compiled: '0'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: reproduces
