format: 2
title: '[dynamo] `dict.fromkeys(d)` keeps the first call''s keys when `d` has others'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - caller:calls-again
  - fromkeys
  - aten:add
  - py:dict.fromkeys
  - py:type dict
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: dict of [2.5]
compiled: dict of []
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: fixed
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/builtin.py
    function: DictBuiltinVariable.fromkeys
    line: 3361
    evidence: It is cured if `pydict_checkexact(args[0]) or pyanyset_checkexact(args[0])` (line 3361) is taken as False. Its rarest step here is taken by 8 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/descriptors.py
    function: ClassMethodDescriptorVariable.tp_descr_get_impl
    line: 819
    evidence: A guess. Its rarest step here is taken by 8 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builtin.py
    function: TypeVariable.call_method
    line: 680
    evidence: A guess. Its rarest step here is taken by 8 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder._wrap
    line: 1583
    evidence: It is cured if `not all_const` (line 1583) is taken as True. Its rarest step here is taken by 8 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builtin.py
    function: DictBuiltinVariable.call_method
    line: 3402
    evidence: A guess. Its rarest step here is taken by 8 of 10 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = {}.fromkeys(a)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(a):
          t1 = {}.fromkeys(a)
          return t1


      def program(x, a):
          t = x + 1
          t1 = uncompiled(a)
          return t1


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          out1 = run(x, {})
          out2 = run(x, {2.5: None})
          return out2
  cure:
    knock_out: 'branch: torch/_dynamo/variables/builtin.py:DictBuiltinVariable.fromkeys: False for pydict_checkexact(args[0]) or pyanyset_checkexact(args[0])'
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
