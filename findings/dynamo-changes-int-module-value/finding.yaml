format: 2
title: '[dynamo] `Module` gives a stale result (12 instead of 1) after the caller changes the `int` and changes the `list`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - caller:calls-again
  - caller:write
  - aten:add
  - py:Module.__setattr__
  - py:caller changes int
  - py:caller changes list
  - py:list
  - py:super
  - py:super.__init__
  - py:torch.Module
  - py:type Module
status: duplicate
duplicate_of: dynamo-module-super-alias
note: VariableBuilder.wrap_listlike takes a list in a module's tuple for a literal, so it has no source of its own.
origin: fuzzer
statements: 1
where: out[0][2]
eager: '1'
compiled: '12'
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
