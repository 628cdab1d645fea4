format: 2
title: '[dynamo] comparing a symbolic int with a bool raises TypeError'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: TypeError: Can only compare inequalities with Expr @ torch/fx/experimental/sym_node.py:_sympy_lt'
  needs:
  - add
  - lt
  - set:dynamic
  - aten:add
  - py:int.__lt__
status: duplicate
duplicate_of: dynamo-list-index-error
note: A bool that is compared with a `SymInt` is wrapped as a sympy boolean instead of an integer.
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'TypeError: Can only compare inequalities with Expr'
ladder:
  dynamo: agrees
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/fx/experimental/sym_node.py", line 1117, in _sympy_lt
    File "relational.py", line 859, in __new__
    File "relational.py", line 866, in _eval_relation
    File "relational.py", line 1193, in _eval_fuzzy_relation
    File "relational.py", line 1272, in is_lt
    File "relational.py", line 1387, in is_ge
  TypeError: Can only compare inequalities with Expr
