format: 2
title: '[aot_eager] a program with create_graph=True in the caller makes the gradient None instead of a tensor'
target: aot_eager
kind: grad
severity: wrong-result
signature:
  target: aot_eager
  symptom: grad
  needs:
  - caller:create_graph
aliases:
- target: aot_eager
  symptom: 'exception: RuntimeError: The differentiated Tensor at index N appears to not have been used in the graph. Set allow_unused=True if this is the de'
  needs:
  - caller:create_graph
status: open
origin: fuzzer
where: out[0]
eager: '[2.718282, 7.389056]'
compiled: None
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: 'refuses: no-double-backward'
  aot_eager_decomp_partition, dynamic: 'refuses: no-double-backward'
  inductor: 'refuses: no-double-backward'
  inductor, dynamic: 'refuses: no-double-backward'
reliability: always
device: cpu
results:
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: _AutogradBackwardCompiler._prepare_lazy_backward_context
    line: 3010
    evidence: A guess. Its rarest step here is taken by 11 of 16 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: coerce_to_expected_memory_format
    line: 2564
    evidence: A guess. Its rarest step here is taken by 12 of 16 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: _AOTDispatchAutogradFunctionFactory.build.<locals>.CompiledFunction._double_backward
    line: 3698
    evidence: A guess. Its rarest step here is taken by 10 of 16 passing neighbours.
    certainty: guess
  - file: torch/_refs/__init__.py
    function: exp
    line: 736
    evidence: A guess. Its rarest step here is taken by 14 of 16 passing neighbours.
    certainty: guess
  - file: torch/_subclasses/functional_tensor.py
    function: FunctionalTensorMode.__torch_dispatch__
    line: 671
    evidence: A guess. Its rarest step here is taken by 14 of 16 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = x.exp()` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          t1 = x.exp()
          return t1


      def program(x):
          t1 = uncompiled(x)
          return t1


      def make_inputs():
          x = torch.tensor([1.0, 2.0], requires_grad=True)
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          out = run(x)
          (a,) = torch.autograd.grad(out.sum(), x, create_graph=True)
          b = torch.autograd.grad(a.sum(), x, allow_unused=True)
          return b
  stage: AOTAutograd's backward graph, or the wrapper that calls it
  listing: |-
    def forward(self, detach_1: "f32[2][1]cpu", tangents_1: "f32[2][1]cpu"):
        mul: "f32[2][1]cpu" = torch.ops.aten.mul.Tensor(tangents_1, detach_1)
        return (mul,)
