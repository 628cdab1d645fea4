format: 2
title: '[dynamo] `dataclass.__ne__` gives a stale result (True instead of False) after the caller changes the `object`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - caller:calls-again
  - ne
  - aten:add
  - py:caller changes object
  - py:dataclass.__ne__
  - py:dataclasses.dataclass
  - py:two objects become one
  - py:type dataclass
status: open
origin: fuzzer
statements: 1
where: out
eager: 'False'
compiled: 'True'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/base.py
    function: VariableTracker.tp_richcompare_impl
    line: 2182
    evidence: It is cured if `is_richcompare_not_implemented(res)` (line 2182) is taken as False. Its rarest step here is taken by 12 of 20 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.tp_richcompare_impl
    line: 4604
    evidence: A guess. Its rarest step here is taken by 15 of 20 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/object_protocol.py
    function: generic_richcompare
    line: 2028
    evidence: It is cured if `op == '__ne__'` (line 2028) is taken as False. Its rarest step here is taken by 12 of 20 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/eval_frame.py
    function: _TorchDynamoContext.__call__.<locals>.compile_wrapper
    line: 1427
    evidence: A guess. Its rarest step here is taken by 13 of 20 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.__init__
    line: 2424
    evidence: A guess. Its rarest step here is taken by 17 of 20 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = b != c` into a function under `@torch.compiler.disable`.
    case: |
      import dataclasses
      import torch


      @dataclasses.dataclass(eq=False)
      class Record:
          a: object


      b = Record(a=1)
      c = Record(a=1)


      @torch.compiler.disable
      def uncompiled():
          t1 = b != c
          return t1


      def program(x):
          t = x + 1
          t1 = uncompiled()
          return t1


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          global c
          (x,) = inputs
          out1 = run(x)
          c = b
          out2 = run(x)
          return out2
  cure:
    knock_out: 'branch: torch/_dynamo/variables/base.py:VariableTracker.tp_richcompare_impl: False for is_richcompare_not_implemented(res)'
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
