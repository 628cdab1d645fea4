format: 2
title: '[dynamo] `*` with `Module` makes an output and a global separate copies instead of one object'
target: dynamo
kind: alias
severity: graph-or-alias
signature:
  target: dynamo
  symptom: 'alias: same object becomes separate'
  needs:
  - add
  - aten:add
  - py:*
  - py:Module.__setattr__
  - py:list.append
  - py:super
  - py:super.__init__
  - py:torch.Module
  - py:type Module
status: duplicate
duplicate_of: dynamo-module-super-alias
origin: fuzzer
statements: 3
where: out[0][0] against a.factor[0]
eager: same object
compiled: separate
ladder:
  dynamo: differs
  dynamo, dynamic: differs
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
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_listlike
    line: 2883
    evidence: It is cured if `istype(value, tuple) and all((ConstantVariable.is_literal(item) for item in value)) and self.source.` (line 2883) is taken as False. Its rarest step here is taken by 7 of 22 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_module
    line: 3251
    evidence: It is cured if `not self.tx.output.export or config.install_free_tensors` (line 3251) is taken as False. Its rarest step here is taken by 9 of 22 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/mutation_guard.py
    function: is_dynamic_nn_module
    line: 122
    evidence: It is cured if `isinstance(obj, torch.nn.Module) and (not is_export or config.install_free_tensors)` (line 122) is taken as False. Its rarest step here is taken by 9 of 22 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.getattr_on_nn_module
    line: 1837
    evidence: A guess. Its rarest step here is taken by 5 of 22 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.getattr_on_nn_module.<locals>.getitem_on_dict_mgr
    line: 1830
    evidence: A guess. Its rarest step here is taken by 5 of 22 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = a.factor` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class Scale(torch.nn.Module):
          def __init__(self):
              super().__init__()
              self.factor = ([],)


      a = Scale()


      @torch.compiler.disable
      def uncompiled():
          t1 = a.factor
          return t1


      def program(x):
          t = x + 1
          b = []
          t1 = uncompiled()
          b.append([*t1])
          return b


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
