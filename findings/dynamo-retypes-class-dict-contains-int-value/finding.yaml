format: 2
title: '[dynamo] `dict.__contains__` with `int` gives a stale result (False instead of True) after the caller replaces the `class` by another type'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - caller:calls-again
  - in
  - aten:add
  - py:caller retypes class
  - py:dict.__contains__
  - py:int
  - py:type dict
status: duplicate
duplicate_of: dynamo-retypes-class-dict-get-int-structure
origin: fuzzer
statements: 1
where: out
eager: 'True'
compiled: 'False'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/hashable.py
    function: HashableTracker.__init__
    line: 112
    evidence: It is cured if `isinstance(vt, variables.LazyVariableTracker) and (not vt.is_realized()) and vt.is_hashable_lazy()` (line 112) is taken as False. Its rarest step here is taken by 13 of 17 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/eval_frame.py
    function: _TorchDynamoContext.__call__.<locals>.compile_wrapper
    line: 1427
    evidence: A guess. Its rarest step here is taken by 14 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: _get_literal_key
    line: 109
    evidence: It is cured if `isinstance(key, variables.LazyVariableTracker) and (not key.is_realized())` (line 109) is taken as False. Its rarest step here is taken by 14 of 17 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.sq_contains_impl
    line: 634
    evidence: A guess. Its rarest step here is taken by 14 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/symbolic_convert.py
    function: InstructionTranslatorBase.CONTAINS_OP
    line: 4591
    evidence: It is cured if `op == 1` (line 4591) is taken as True. Its rarest step here is taken by 14 of 17 passing neighbours.
    certainty: shown
  workaround:
    description: 'Move `t1 = a in {1.0: 0}` into a function under `@torch.compiler.disable`.'
    case: |
      import torch

      a = int


      @torch.compiler.disable
      def uncompiled():
          t1 = a in {1.0: 0}
          return t1


      def program(x):
          t = x + 1
          t1 = uncompiled()
          return t1


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          global a
          (x,) = inputs
          out1 = run(x)
          a = 1
          out2 = run(x)
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
