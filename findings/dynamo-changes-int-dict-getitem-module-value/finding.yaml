format: 2
title: '[dynamo] `dict.__getitem__` with `Module` gives a stale result (0 instead of 3) after the caller changes the `int` and changes the `list`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - caller:calls-again
  - caller:write
  - getitem
  - with:view
  - aten:add
  - py:Module.__setattr__
  - py:caller changes int
  - py:caller changes list
  - py:dict.__getitem__
  - py:list
  - py:super
  - py:super.__init__
  - py:torch.Module
  - py:type Module
  - py:type dict
status: duplicate
duplicate_of: dynamo-module-super-alias
note: VariableBuilder.wrap_listlike takes a list in a module's tuple for a literal, so it has no source of its own.
origin: fuzzer
statements: 1
where: out[1][1]
eager: '3'
compiled: '0'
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
    function: VariableBuilder.wrap_module
    line: 3251
    evidence: It is cured if `not self.tx.output.export or config.install_free_tensors` (line 3251) is taken as False. Its rarest step here is taken by 7 of 9 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builtin.py
    function: ListBuiltinVariable.call_function
    line: 3672
    evidence: A guess. Its rarest step here is taken by 6 of 9 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.getattr_on_nn_module
    line: 1837
    evidence: A guess. Its rarest step here is taken by 3 of 9 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_listlike
    line: 2883
    evidence: It is cured if `istype(value, tuple) and all((ConstantVariable.is_literal(item) for item in value)) and self.source.` (line 2883) is taken as False. Its rarest step here is taken by 7 of 9 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/mutation_guard.py
    function: is_dynamic_nn_module
    line: 122
    evidence: It is cured if `isinstance(obj, torch.nn.Module) and (not is_export or config.install_free_tensors)` (line 122) is taken as False. Its rarest step here is taken by 7 of 9 passing neighbours.
    certainty: shown
  workaround:
    description: Move `t1 = self.a15` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(self):
          t1 = self.a15
          return t1


      class Model(torch.nn.Module):
          def __init__(self):
              super().__init__()
              self.a15 = {"a": (0, [1, 0])}

          def forward(self, x):
              t = x + 1
              t1 = uncompiled(self)
              t2 = t1["a"]
              t3 = list(t2)
              return t3


      program = Model()


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          out1 = run(x)
          program.a15["a"][1][1] = 3
          out2 = run(x)
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
