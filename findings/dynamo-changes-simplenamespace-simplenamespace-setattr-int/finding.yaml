format: 2
title: '[dynamo] a caught `AttributeError` is not guarded, so the handler still runs once the attribute exists'
target: dynamo
kind: mutation
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - caller:calls-again
  - with:write
  - aten:add
  - py:SimpleNamespace.__setattr__
  - py:caller changes object
  - py:except
  - py:int.__iadd__
  - py:type SimpleNamespace
  - py:types.SimpleNamespace
status: open
origin: fuzzer
statements: 3
where: inputs[1].__reduce_ex__(4)[2]['c']
eager: '6'
compiled: '5'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
