format: 2
title: '[aot_eager] the backward of `cumsum` over a data-dependent size raises GuardOnDataDependentSymNode'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: GuardOnDataDependentSymNode: Could not guard on data-dependent expression NAME <= N (unhinted: NAME <= N). (Size-like symbols: NAME) @ torch/fx/experimental/symbolic_shapes.py:_evaluate_expr'
  needs:
  - cumsum
  - dtype:bool
  - getitem
  - set:dynamo.capture_dynamic_output_shape_ops
  - with:view
  - aten:cumsum
  - aten:index
aliases:
- target: aot_eager
  symptom: 'exception: GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq[..] (unhinted: Eq[..]. (Size-like symbols: none) @ torch/fx/experimental/symbolic_shapes.py:_evaluate_expr'
  needs:
  - add
  - dtype:integer
  - set:dynamo.capture_scalar_outputs
  - aten:add
  - aten:local_scalar_dense
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'GuardOnDataDependentSymNode: Could not guard on data-dependent expression u0 <= 1 (unhinted: u0 <= 1).  (Size-like symbols: u0)'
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
    File "torch/fx/experimental/sym_node.py", line 550, in evaluate
    File "torch/fx/experimental/symbolic_shapes.py", line 8107, in evaluate_sym_node
    File "torch/fx/experimental/symbolic_shapes.py", line 8203, in evaluate_expr
    File "torch/fx/experimental/recording.py", line 297, in wrapper
    File "torch/fx/experimental/symbolic_shapes.py", line 8226, in _inner_evaluate_expr
    File "torch/fx/experimental/symbolic_shapes.py", line 8459, in _evaluate_expr
  GuardOnDataDependentSymNode: Could not guard on data-dependent expression u0 <= 1 (unhinted: u0 <= 1).  (Size-like symbols: u0)
cause:
  torch: 2.13.0
  suspects:
  - file: torch/fx/experimental/symbolic_shapes.py
    function: ShapeEnv._evaluate_expr
    line: 8459
    evidence: The error comes through this line. It is cured if `not ok and self.trace_asserts and self._is_python_assert()` (line 8453) is taken as True. Its rarest step here is taken by 1 of 37 passing neighbours.
    certainty: shown
  - file: torch/fx/experimental/symbolic_shapes.py
    function: ShapeEnv._make_data_dependent_error
    line: 7414
    evidence: A guess. Its rarest step here is taken by 1 of 37 passing neighbours.
    certainty: guess
  - file: torch/_subclasses/fake_impls.py
    function: _view_unbacked_meta
    line: 1047
    evidence: It is cured if `len(shape) == 0` (line 1047) is taken as True. Its rarest step here is taken by 10 of 37 passing neighbours.
    certainty: shown
  - file: torch/_guards.py
    function: SLoc.__str__
    line: 243
    evidence: Its rarest step here is taken by 0 of 37 passing neighbours.
    certainty: likely
  - file: torch/fx/experimental/symbolic_shapes.py
    function: GuardOnDataDependentSymNode.__init__
    line: 175
    evidence: A guess. Its rarest step here is taken by 1 of 37 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._functorch.config.fake_tensor_propagate_real_tensors = True`.
    settings:
      functorch.fake_tensor_propagate_real_tensors: true
  cure:
    knock_out: 'branch: torch/fx/experimental/symbolic_shapes.py:ShapeEnv._evaluate_expr: True for not ok and self.trace_asserts and self._is_python_assert()'
    spares:
    - torch/fx/experimental/symbolic_shapes.py:ShapeEnv._make_data_dependent_error
  stage: AOTAutograd's forward graph, or the wrapper that calls it
