format: 2
title: '[dynamo] a `no_grad()` made before a graph break and entered after it leaves grad disabled'
target: dynamo
kind: grad_mode
severity: graph-or-alias
signature:
  target: dynamo
  symptom: grad_mode
  needs:
  - graph_break
  - no_grad
status: open
origin: fuzzer
statements: 4
where: torch.is_grad_enabled()
eager: 'True'
compiled: 'False'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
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
  - file: torch/_dynamo/variables/ctx_manager.py
    function: GradModeVariable.fn_name
    line: 741
    evidence: A `no_grad` object that has not been entered is rebuilt at a graph break as `set_grad_enabled(False)`, whose constructor switches grad off at once, and nothing switches it back. It should be rebuilt as the class that it was made from.
    certainty: read
  - file: torch/_dynamo/variables/ctx_manager.py
    function: GradModeVariable.create
    line: 692
    evidence: Its rarest step here is taken by 0 of 4 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/ctx_manager.py
    function: GradModeVariable._call_func
    line: 731
    evidence: Its rarest step here is taken by 0 of 4 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/torch.py
    function: TorchCtxManagerClassVariable.call_function
    line: 804
    evidence: Its rarest step here is taken by 0 of 4 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/ctx_manager.py
    function: GradModeVariable.module_name
    line: 738
    evidence: Its rarest step here is taken by 0 of 4 passing neighbours.
    certainty: likely
  workaround:
    description: Move `a = torch.no_grad()` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled():
          a = torch.no_grad()
          return a


      def program(x):
          a = uncompiled()
          torch._dynamo.graph_break()
          with a:
              b = x + 1
          return


      def make_inputs():
          x = torch.tensor([1.0, 2.0])
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        b: "f32[2][1]cpu" = l_x_ + 1
        return ()
