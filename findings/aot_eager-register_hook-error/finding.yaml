format: 2
title: '[aot_eager] `register_hook` raises AssertionError "BackwardState requires CompiledAutograd" in the backward, given `dynamo.compiled_autograd` set'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: AssertionError: BackwardState requires CompiledAutograd @ torch/_functorch/_aot_autograd/runtime_wrappers.py:_backward_impl'
  needs:
  - register_hook
  - set:dynamo.compiled_autograd
status: wontfix
note: 'Intended: the flag covers only calls of backward inside compiled code.'
origin: fuzzer
statements: 2
where: the backward
eager: no error
compiled: 'AssertionError: BackwardState requires CompiledAutograd'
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
    File "torch/autograd/graph.py", line 1113, in _engine_run_backward
    File "torch/autograd/function.py", line 460, in apply_boxed
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 3655, in backward
    File "torch/_functorch/_aot_autograd/codegen.py:codegen(compiled_function_backward)", line 16, in _compiled_backward
    File "torch/_functorch/_aot_autograd/codegen.py:codegen(compiled_function_backward)", line 10, in impl_fn
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 3705, in _backward_impl
  AssertionError: BackwardState requires CompiledAutograd
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: _AOTDispatchAutogradFunctionFactory.build.<locals>.CompiledFunction._backward_impl
    line: 3705
    evidence: The error comes through this line. Its rarest step here is taken by 1 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable._method_register_hook
    line: 2400
    evidence: It is cured if `compiled_autograd.compiled_autograd_enabled` (line 2400) is taken as False. Its rarest step here is taken by 1 of 10 passing neighbours.
    certainty: shown
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: _AOTDispatchAutogradFunctionFactory.build.<locals>.CompiledFunction.backward
    line: 3655
    evidence: The error comes through this line. Its rarest step here is taken by 1 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/_trace_wrapped_higher_order_op.py
    function: inner_trace
    line: 223
    evidence: A guess. Its rarest step here is taken by 1 of 10 passing neighbours.
    certainty: guess
  - file: torch/autograd/function.py
    function: BackwardCFunction.apply_boxed
    line: 460
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  workaround:
    description: Set `torch._dynamo.config.compiled_autograd = False`.
    settings:
      dynamo.compiled_autograd: false
  cure:
    knock_out: 'branch: torch/_dynamo/variables/tensor.py:TensorVariable._method_register_hook: False for compiled_autograd.compiled_autograd_enabled'
    spares:
    - torch/_dynamo/output_graph.py:OutputGraph.add_backward_state_hook
  stage: AOTAutograd's backward graph, or the wrapper that calls it
  listing: |-
    def forward(self, tangents_1: "f32[2][1]cpu", primals_2):
        trace_wrapped: "f32[2][1]cpu" = torch__dynamo__trace_wrapped_higher_order_op_self_invoke(tangents_1, bw_state = primals_2)
        return (trace_wrapped, None)
