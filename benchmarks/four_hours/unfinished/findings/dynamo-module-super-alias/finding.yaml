format: 2
title: '[dynamo] a list inside a module''s tuple attribute is copied, so it loses its identity and appends to it are lost'
target: dynamo
kind: alias
severity: graph-or-alias
signature:
  target: dynamo
  symptom: 'alias: same object becomes separate'
  needs:
  - add
  - aten:add
  - py:Module.__setattr__
  - py:list
  - py:super
  - py:super.__init__
  - py:torch.Module
  - py:type Module
aliases:
- target: dynamo
  symptom: structure
  needs:
  - add
  - getitem
  - with:view
  - aten:add
  - py:Module.__setattr__
  - py:list.append
  - py:super
  - py:super.__init__
  - py:torch.Module
  - py:tuple.__getitem__
  - py:type Module
status: reported
upstream: https://github.com/pytorch/pytorch/issues/169253
origin: fuzzer
statements: 1
where: out[0] against model.a4[0]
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
    line: 2885
    evidence: '`is_literal` also accepts lists and sets of literals, so a list inside a module''s tuple attribute becomes a constant without a source and is rebuilt as a copy. The shortcut should apply only to items that are immutable throughout.'
    certainty: read
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_module
    line: 3251
    evidence: It is cured if `not self.tx.output.export or config.install_free_tensors` (line 3251) is taken as False. Its rarest step here is taken by 7 of 14 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.getattr_on_nn_module
    line: 1837
    evidence: A guess. Its rarest step here is taken by 3 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/mutation_guard.py
    function: is_dynamic_nn_module
    line: 122
    evidence: It is cured if `isinstance(obj, torch.nn.Module) and (not is_export or config.install_free_tensors)` (line 122) is taken as False. Its rarest step here is taken by 7 of 14 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builtin.py
    function: ListBuiltinVariable.call_function
    line: 3672
    evidence: A guess. Its rarest step here is taken by 8 of 14 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = model.a4` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class Model(torch.nn.Module):
          def __init__(self):
              super().__init__()
              self.a4 = ([],)


      model = Model()


      @torch.compiler.disable
      def uncompiled():
          t1 = model.a4
          return t1


      def program(x):
          t = x + 1
          t1 = uncompiled()
          t2 = list(t1)
          return t2


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
