format: 2
title: '[dynamo] a caught `KeyError` is replayed after the caller''s dict gains that key'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - caller:calls-again
  - getitem
  - suppress
  - with:view
  - aten:add
  - py:caller changes dict
  - py:contextlib.suppress
  - py:dict.__getitem__
  - py:type dict
  - py:type suppress
  - py:with
status: open
origin: fuzzer
statements: 4
where: out
eager: None
compiled: '1'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
