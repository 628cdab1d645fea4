format: 2
title: '[aot_eager] a write to a saved tensor in a `Function`''s backward shows in the forward''s output'
target: aot_eager
kind: value
severity: wrong-result
signature:
  target: aot_eager
  symptom: value
  needs:
  - Function
  - save_for_backward
  - with:write
status: reported
upstream: https://github.com/pytorch/pytorch/issues/172956
origin: fuzzer
statements: 1
where: out[1]
eager: '[2, 3]'
compiled: '[3, 4]'
evidence: 'Distance from float64: eager 0, target 1.'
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
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_functorch/_aot_autograd/graph_capture_wrappers.py
    function: create_joint.<locals>.inner_fn
    line: 462
    evidence: The forward outputs are returned as live functional tensors and unwrapped only after the backward has been traced, so they pick up the backward's writes. Their values should be taken before `torch.autograd.grad` runs.
    certainty: read
  - file: torch/_functorch/autograd_function.py
    function: AutogradFunctionApply.__call__
    line: 820
    evidence: A guess. Its rarest step here is taken by 10 of 38 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/collect_metadata_analysis.py
    function: run_functionalized_fw_and_collect_metadata.<locals>.inner
    line: 493
    evidence: A guess. Its rarest step here is taken by 9 of 38 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/higher_order_ops.py
    function: AutogradFunctionApplyVariable.call_function
    line: 5477
    evidence: A guess. Its rarest step here is taken by 6 of 38 passing neighbours.
    certainty: guess
  - file: torch/_functorch/partitioners.py
    function: min_cut_rematerialization_partition.<locals>.partition_key
    line: 4257
    evidence: A guess. Its rarest step here is taken by 2 of 38 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = Logging2.apply(x, a)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class Logging2(torch.autograd.Function):
          @staticmethod
          def forward(ctx, t, log):
              ctx.save_for_backward(log)
              return t

          @staticmethod
          def backward(ctx, grad):
              (a,) = ctx.saved_tensors
              a.add_(1)
              return grad, None


      @torch.compiler.disable
      def uncompiled(x, a):
          t1 = Logging2.apply(x, a)
          return t1


      def program(x):
          a = x + 1
          t1 = uncompiled(x, a)
          return t1, a


      def make_inputs():
          x = torch.tensor([1.0, 2.0], requires_grad=True)
          return (x,)
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, primals_1: "f32[2][1]cpu"):
        add: "f32[2][1]cpu" = torch.ops.aten.add.Tensor(primals_1, 1)
        view: "f32[2][1]cpu" = torch.ops.aten.view.default(primals_1, [2])
        add_1: "f32[2][1]cpu" = torch.ops.aten.add.Tensor(add, 1)
        return (view, add_1)
