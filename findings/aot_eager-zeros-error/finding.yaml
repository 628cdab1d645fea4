format: 2
title: '[aot_eager] `zeros` raises RuntimeError "Trying to backward through the graph a second time (or directly..." in the backward, given an in-place write'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: Trying to backward through the graph a second time (or directly access saved tensors after they have already been freed)'
  needs:
  - with:write
  - zeros
  - aten:zeros
status: duplicate
duplicate_of: aot_eager-backward-again-error
origin: fuzzer
statements: 2
where: the backward (round 2)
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
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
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
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/autograd/function.py
    function: BackwardCFunction.apply_boxed
    line: 460
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_functorch/aot_autograd.py
    function: create_aot_state
    line: 629
    evidence: A guess. Its rarest step here is taken by 1 of 11 passing neighbours.
    certainty: guess
  - file: torch/autograd/graph.py
    function: _engine_run_backward
    line: 1113
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/autograd/__init__.py
    function: backward
    line: 406
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  workaround:
    description: Move `a.add_(x)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class Model(torch.nn.Module):
          def __init__(self):
              super().__init__()
              self.register_buffer("average", torch.zeros(2))


      model = Model()


      @torch.compiler.disable
      def uncompiled(a, x):
          a.add_(x)


      def program(x):
          a = model.average
          uncompiled(a, x)
          return a


      def make_inputs():
          x = torch.tensor([1.0, 2.0], requires_grad=True)
          return (x,)
  stage: AOTAutograd's backward graph, or the wrapper that calls it
  listing: |-
    def forward(self, tangents_1: "f32[2][1]cpu"):
        return (None, tangents_1)

    def forward(self, tangents_1: "f32[2][1]cpu"):
        return (tangents_1, tangents_1)
