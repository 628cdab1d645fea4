format: 2
title: '[dynamo] `list.index(False)` on symbolic ints raises "BooleanAtom not allowed in this context"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: TypeError: BooleanAtom not allowed in this context. @ torch/fx/experimental/symbolic_shapes.py:_canonicalize_bool_expr_impl'
  needs:
  - add
  - index
  - set:dynamic
  - aten:add
  - py:defaults
  - py:list.index
status: reported
upstream: https://github.com/pytorch/pytorch/issues/160726
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'TypeError: BooleanAtom not allowed in this context.'
ladder:
  dynamo: agrees
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/fx/experimental/symbolic_shapes.py", line 8392, in _evaluate_expr
    File "torch/fx/experimental/symbolic_shapes.py", line 2767, in wrapper
    File "torch/fx/experimental/symbolic_shapes.py", line 7137, in _maybe_evaluate_static
    File "torch/fx/experimental/symbolic_shapes.py", line 795, in canonicalize_bool_expr
    File "torch/fx/experimental/symbolic_shapes.py", line 869, in _canonicalize_bool_expr_impl
    File "boolalg.py", line 249, in _noop
  TypeError: BooleanAtom not allowed in this context.
