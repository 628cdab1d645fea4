format: 2
title: '[aot_eager] `add` raises GuardOnDataDependentSymNode "Could not guard on data-dependent expression Eq(u1, 1) (unhinted:...", given integer tensors and `dynamo.capture_scalar_outputs` set'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq[..] (unhinted: Eq[..]. @ torch/fx/experimental/symbolic_shapes.py:_evaluate_expr'
  needs:
  - add
  - dtype:integer
  - set:dynamo.capture_scalar_outputs
  - aten:add
  - aten:local_scalar_dense
status: duplicate
duplicate_of: aot_eager-item-error
origin: fuzzer
where: the call
eager: no error
compiled: 'GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(u1, 1) (unhinted: Eq(u1, 1)).'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/fx/experimental/symbolic_shapes.py", line 8659, in evaluate_sym_node
    File "torch/fx/experimental/symbolic_shapes.py", line 8749, in evaluate_expr
    File "torch/fx/experimental/symbolic_shapes.py", line 8821, in _cached_evaluate_expr
    File "torch/fx/experimental/recording.py", line 284, in wrapper
    File "torch/fx/experimental/symbolic_shapes.py", line 8844, in _inner_evaluate_expr
    File "torch/fx/experimental/symbolic_shapes.py", line 9065, in _evaluate_expr
  GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(u1, 1) (unhinted: Eq(u1, 1)).
cause:
  torch: 2.16.0
  suspects:
  - file: torch/fx/experimental/symbolic_shapes.py
    function: ShapeEnv._evaluate_expr
    line: 9065
    evidence: The error comes through this line. It is cured if `not ok and self.trace_asserts and self._is_python_assert()` (line 9059) is taken as True. Its rarest step here is taken by 0 of 27 passing neighbours.
    certainty: shown
  - file: torch/_subclasses/fake_impls.py
    function: local_scalar_dense
    line: 1439
    evidence: A guess. Its rarest step here is taken by 2 of 27 passing neighbours.
    certainty: guess
  - file: torch/fx/experimental/sym_node.py
    function: _make_node_magic.<locals>.binary_magic_impl
    line: 1613
    evidence: Its rarest step here is taken by 0 of 27 passing neighbours.
    certainty: likely
  - file: torch/fx/experimental/recording.py
    function: record_shapeenv_event.<locals>.decorator.<locals>.wrapper
    line: 284
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 27 passing neighbours.
    certainty: shown
  - file: torch/fx/experimental/symbolic_shapes.py
    function: ShapeEnv._make_data_dependent_error
    line: 7959
    evidence: Its rarest step here is taken by 0 of 27 passing neighbours.
    certainty: likely
  workaround:
    description: Set `torch._functorch.config.fake_tensor_propagate_real_tensors = True`.
    settings:
      functorch.fake_tensor_propagate_real_tensors: true
  cure:
    knock_out: 'branch: torch/fx/experimental/symbolic_shapes.py:ShapeEnv._evaluate_expr: True for not ok and self.trace_asserts and self._is_python_assert()'
    spares:
    - torch/fx/experimental/symbolic_shapes.py:ShapeEnv._make_data_dependent_error
  stage: AOTAutograd's forward graph, or the wrapper that calls it
