format: 2
title: '[dynamo] `copy.copy` gives a stale result (Box with [] instead of Box with [''c'']) after the caller changes the `object`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - caller:calls-again
  - copy
  - aten:add
  - py:caller changes object
  - py:copy.copy
status: duplicate
duplicate_of: dynamo-changes-nonetype-simplenamespace-dict-dict-value
note: copy.copy reads the object's `__dict__`, and DunderDictVariable.install_dict_keys_match_guard does nothing.
origin: fuzzer
statements: 1
where: out.structure
eager: Box with ['c']
compiled: Box with []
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
