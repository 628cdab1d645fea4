format: 2
title: '[dynamo] `vars` with `dict` gives a stale result (0 instead of 1) after the caller changes the `Tensor` and changes the `object`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - caller:calls-again
  - vars
  - aten:add
  - py:caller changes Tensor
  - py:caller changes object
  - py:len
  - py:type dict
  - py:vars
status: open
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
  2.16.0: reproduces
