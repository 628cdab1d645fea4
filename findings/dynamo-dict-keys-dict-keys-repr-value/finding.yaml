format: 2
title: '[dynamo] wrong result (''set()'' instead of ''dict_keys([])'') for `dict.keys`, `dict_keys.__repr__` and `method-wrapper`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - __repr_
  - add
  - aten:add
  - py:dict.keys
  - py:dict_keys.__repr__
  - py:type dict
  - py:type dict_keys
  - py:type method-wrapper
status: duplicate
duplicate_of: dynamo-dict-keys-repr-value
upstream: https://github.com/pytorch/pytorch/pull/193649
origin: fuzzer
statements: 1
where: out
eager: '''dict_keys([])'''
compiled: '''set()'''
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: fixed
