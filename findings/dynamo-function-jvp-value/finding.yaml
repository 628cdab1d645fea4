format: 2
title: '[dynamo] the custom `jvp` of a `Function` is ignored under `torch.func.jvp`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - Function
  - jvp
  - aten:has_same_storage_numel
  - aten:is_same_size
status: reported
upstream: https://github.com/pytorch/pytorch/issues/192985
origin: fuzzer
where: out[1]
eager: '[2, 3]'
compiled: '[1, 2]'
evidence: 'Distance from float64: eager 0, target 1.'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
cause:
  torch: 2.13.0
  suspects:
  - file: torch/_dynamo/variables/torch.py
    function: TorchCtxManagerClassVariable.call_function
    line: 718
    evidence: A guess. Its rarest step here is taken by 2 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/misc.py
    function: AutogradFunctionContextVariable.create
    line: 1220
    evidence: A guess. Its rarest step here is taken by 2 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/functions.py
    function: PyTreeTreeIsLeafFunctionVariable.call_function
    line: 3699
    evidence: A guess. Its rarest step here is taken by 2 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/ctx_manager.py
    function: SetFwdGradEnabledContextManager.enter
    line: 422
    evidence: A guess. Its rarest step here is taken by 2 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/misc.py
    function: AutogradFunctionVariable.call_apply
    line: 961
    evidence: A guess. Its rarest step here is taken by 2 of 17 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t2 = torch.func.jvp(Custom.apply, (x,), (x,))` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class Custom(torch.autograd.Function):
          @staticmethod
          def forward(t):
              return t

          @staticmethod
          def setup_context(ctx, inputs, output):
              pass

          @staticmethod
          def backward(ctx, grad):
              return grad

          @staticmethod
          def jvp(ctx, tangent):
              t1 = tangent + 1
              return t1


      @torch.compiler.disable
      def uncompiled(x):
          t2 = torch.func.jvp(Custom.apply, (x,), (x,))
          return t2


      def program(x):
          t2 = uncompiled(x)
          return t2


      def make_inputs():
          x = torch.tensor([1.0, 2.0])
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        _jvp_increment_nesting = torch._functorch.predispatch._jvp_increment_nesting()
        _set_fwd_grad_enabled = torch._C._set_fwd_grad_enabled(True)
        _enter_dual_level = torch._functorch.predispatch._enter_dual_level()
        _maybe_load_decompositions = torch.autograd.forward_ad._maybe_load_decompositions()
        result_duals: "f32[2][1]cpu" = torch._functorch.predispatch._make_dual(l_x_, l_x_, level = 0)
        _unpack_dual = torch._functorch.predispatch._unpack_dual(result_duals, level = 0)
        primal: "f32[2][1]cpu" = _unpack_dual[0]
        dual: "f32[2][1]cpu" = _unpack_dual[1]
        primals_out_unflatten: "f32[2][1]cpu" = torch._functorch.predispatch._unwrap_for_grad(primal, 1)
        tangents_out_unflatten: "f32[2][1]cpu" = torch._functorch.predispatch._unwrap_for_grad(dual, 1)
        _exit_dual_level = torch._functorch.predispatch._exit_dual_level(level = 0)
        _set_fwd_grad_enabled_1 = torch._C._set_fwd_grad_enabled(True)
        _jvp_decrement_nesting = torch._functorch.predispatch._jvp_decrement_nesting()
        return (primals_out_unflatten, tangents_out_unflatten)
