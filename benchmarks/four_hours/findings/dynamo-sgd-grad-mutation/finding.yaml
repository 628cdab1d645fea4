format: 2
title: '[dynamo] `SGD` with `grad` and `step` gives a wrong state after the call ([3.875, 6.5, 5.625] instead of [4.25, 7, 6.25]) on a later call'
target: dynamo
kind: mutation
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - SGD
  - add
  - grad
  - step
  - aten:add
  - aten:neg
  - aten:record_function_enter_new
  - aten:record_function_exit
status: open
origin: fuzzer
statements: 2
where: v (round 2)
eager: '[4.25, 7, 6.25]'
compiled: '[3.875, 6.5, 5.625]'
evidence: 'Distance from float64: eager 0, target 0.625.'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
  aot_eager: differs
  aot_eager, dynamic: 'raises: SpeculationLogDivergence'
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: 'raises: SpeculationLogDivergence'
  inductor: differs
  inductor, dynamic: 'raises: SpeculationLogDivergence'
reliability: always
device: cpu
results:
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/optimizer.py
    function: OptimizerVariable.map_sources_and_install_guards
    line: 304
    evidence: Its rarest step here is taken by 0 of 3 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/optimizer.py
    function: OptimizerVariable.wrap_tensor
    line: 384
    evidence: Its rarest step here is taken by 0 of 3 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/optimizer.py
    function: OptimizerVariable._init_group
    line: 120
    evidence: A guess. Its rarest step here is taken by 1 of 3 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/optimizer.py
    function: OptimizerVariable._set_capturable
    line: 218
    evidence: A guess. Its rarest step here is taken by 1 of 3 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/ctx_manager.py
    function: GradModeVariable.create
    line: 687
    evidence: A guess. Its rarest step here is taken by 1 of 3 passing neighbours.
    certainty: guess
  workaround:
    description: Move `optimizer.step()` into a function under `@torch.compiler.disable`.
    case: |
      import torch

      w = torch.nn.Parameter(torch.arange(9.0).reshape(3, 3))
      v = torch.nn.Parameter(torch.tensor([-0.25, 1.25, -0.75]))
      optimizer = torch.optim.SGD([{"params": [w]}, {"params": [v], "lr": 0.5}], momentum=0.5, nesterov=True, lr=0.25, foreach=False, maximize=True)


      @torch.compiler.disable
      def uncompiled():
          optimizer.step()


      def program(x):
          v.grad = x + 2
          uncompiled()


      def make_inputs():
          x = torch.tensor([1.0, 2.0, 3.0])
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[3][1]cpu"):
        l_x_ = L_x_
        add: "f32[3][1]cpu" = l_x_ + 2
        return (add,)

    def forward(self, L_self_param_groups_1_params_0_grad: "f32[3][1]cpu"):
        l_self_param_groups_1_params_0_grad = L_self_param_groups_1_params_0_grad
        x: "f32[3][1]cpu" = self.self___param_groups_1__params___0
        grad: "f32[3][1]cpu" = -l_self_param_groups_1_params_0_grad
        detach: "f32[3][1]cpu" = grad.detach()
        buf: "f32[3][1]cpu" = detach.clone()
        grad_1: "f32[3][1]cpu" = grad.add(buf, alpha = 0.5)
        add_: "f32[3][1]cpu" = x.add_(grad_1, alpha = -0.5)
        return (buf,)
