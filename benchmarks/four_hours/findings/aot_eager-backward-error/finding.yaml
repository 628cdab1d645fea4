format: 2
title: '[aot_eager] `backward` raises RuntimeError "Trying to backward through the graph a second time (or directly..." in the backward'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: Trying to backward through the graph a second time (or directly access saved tensors after they have already been freed)'
  needs:
  - backward
  - aten:new_empty_strided
  - aten:ones_like
status: open
origin: fuzzer
statements: 2
where: the backward
eager: no error
compiled: 'RuntimeError: Trying to backward through the graph a second time (or directly access saved tensors after they have already been freed). Saved intermediate values of the graph are freed when you call .backward() or autograd.grad(). Specify retain_graph=True if you need to backward through the graph a second time or if you need to access saved tensors after calling backward.'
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
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/autograd/__init__.py", line 406, in backward
    File "torch/autograd/graph.py", line 1113, in _engine_run_backward
    File "torch/autograd/function.py", line 460, in apply_boxed
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 3655, in backward
    File "torch/_functorch/_aot_autograd/codegen.py:codegen(compiled_function_backward)", line 6, in _compiled_backward
  RuntimeError: Trying to backward through the graph a second time (or directly access saved tensors after they have already been freed). Saved intermediate values of the graph are freed when you call .backward() or autograd.grad(). Specify retain_graph=True if you need to backward through the graph a second time or if you need to access saved tensors after calling backward.
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: _AOTDispatchAutogradFunctionFactory.build.<locals>.CompiledFunction.backward
    line: 3655
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: shown
  - file: torch/autograd/function.py
    function: BackwardCFunction.apply_boxed
    line: 460
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/convert_frame.py
    function: has_tensor_in_frame.<locals>.has_tensor
    line: 479
    evidence: Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: likely
  - file: torch/autograd/graph.py
    function: _engine_run_backward
    line: 1113
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/convert_frame.py
    function: ConvertFrameAssert.__call__
    line: 701
    evidence: Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: likely
  workaround:
    description: Move `a = x + 1` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          a = x + 1
          return a


      def program(x):
          a = uncompiled(x)
          a.backward()
          return a


      def make_inputs():
          x = torch.tensor(1.0, requires_grad=True)
          return (x,)
  stage: AOTAutograd's backward graph, or the wrapper that calls it
  listing: |-
    def forward(self, tangents_1: "f32[][]cpu"):
        return (tangents_1,)
