format: 2
title: '[dynamo] a custom `Function`''s backward is not differentiable under `create_graph=True`'
target: dynamo
kind: grad
severity: wrong-result
signature:
  target: dynamo
  symptom: second-order grad
  needs:
  - Function
  - save_for_backward
distinct:
- target: dynamo
  symptom: value
  needs:
  - Function
  - jvp
  - aten:has_same_storage_numel
  - aten:is_same_size
status: reported
upstream: https://github.com/pytorch/pytorch/pull/185976
origin: fuzzer
where: second-order gradient of inputs[0] (round 3)
eager: '[1, 2]'
compiled: None
ladder:
  dynamo: differs
  dynamo, dynamic: differs
  aot_eager: 'refuses: no-double-backward'
  aot_eager, dynamic: 'refuses: no-double-backward'
  aot_eager_decomp_partition: 'refuses: no-double-backward'
  aot_eager_decomp_partition, dynamic: 'refuses: no-double-backward'
  inductor: 'refuses: no-double-backward'
  inductor, dynamic: 'refuses: no-double-backward'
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
  - file: torch/_dynamo/variables/higher_order_ops.py
    function: AutogradFunctionApplyVariable.trace_backward_graph
    line: 5763
    evidence: The user's `backward` is traced with `enable_grad=False`, so its graph always runs with grad off and the gradient has no history under `create_graph=True`. The graph should follow the grad mode in which backward is run.
    certainty: read
  - file: torch/_dynamo/variables/higher_order_ops.py
    function: AutogradFunctionApplyVariable.call_function
    line: 5401
    evidence: A guess. Its rarest step here is taken by 2 of 29 passing neighbours.
    certainty: guess
  - file: torch/_functorch/autograd_function.py
    function: AutogradFunctionApply.__call__
    line: 820
    evidence: A guess. Its rarest step here is taken by 2 of 29 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/higher_order_ops.py
    function: add_call_function
    line: 295
    evidence: A guess. Its rarest step here is taken by 2 of 29 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/higher_order_ops.py
    function: trace_hop_function_with_auto_output_flattening
    line: 1627
    evidence: It is cured if `enable_grad is not None` (line 1627) is taken as False. Its rarest step here is taken by 10 of 29 passing neighbours.
    certainty: shown
  workaround:
    description: Move `t2 = Saving.apply(x)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class Saving(torch.autograd.Function):
          @staticmethod
          def forward(ctx, t):
              ctx.save_for_backward(t)
              return t

          @staticmethod
          def backward(ctx, grad):
              (a,) = ctx.saved_tensors
              t1 = a + 1
              return t1


      @torch.compiler.disable
      def uncompiled(x):
          t2 = Saving.apply(x)
          return t2


      def program(x):
          t2 = uncompiled(x)
          return t2


      def make_inputs():
          x = torch.tensor([1.0, 2.0], requires_grad=True)
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/variables/higher_order_ops.py:trace_hop_function_with_auto_output_flattening: False for enable_grad is not None'
    spares:
    - torch/_dynamo/variables/higher_order_ops.py:dynamo_enable_grad
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        fwd_body_0 = self.fwd_body_0
        bwd_body_0 = self.bwd_body_0
        autograd_function_apply = torch.ops.higher_order.autograd_function_apply(fwd_body_0, bwd_body_0, l_x_, non_differentiable_idx = [], saved_for_backward_idx = [0])
        getitem: "f32[2][1]cpu" = autograd_function_apply[0]
        return (getitem,)
        def forward(self, l_x_: "f32[2][1]cpu"):
            _set_grad_enabled = torch._C._set_grad_enabled(False)
            _set_grad_enabled_1 = torch._C._set_grad_enabled(True)
            view_as: "f32[2][1]cpu" = l_x_.view_as(l_x_)
            return ((view_as,), (l_x_,))
        def forward(self, grad: "f32[2][1]cpu", l_x_: "f32[2][1]cpu"):
            _set_grad_enabled = torch._C._set_grad_enabled(False)
            add: "f32[2][1]cpu" = l_x_ + 1
            _set_grad_enabled_1 = torch._C._set_grad_enabled(True)
            return (add,)
