format: 2
title: '[dynamo] `set.intersection_update` with `dict` gives a wrong state after the call (1 instead of True)'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - intersection_update
  - aten:add
  - py:set.intersection_update
  - py:type dict
  - py:type set
status: open
origin: fuzzer
statements: 2
where: sorted(a, key=repr)[0]
eager: 'True'
compiled: '1'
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
  - file: torch/_dynamo/variables/sets.py
    function: SetVariable.intersection_update
    line: 676
    evidence: A guess. Its rarest step here is taken by 9 of 19 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/side_effects.py
    function: _codegen_const_dict_or_set_mutation
    line: 1689
    evidence: A guess. Its rarest step here is taken by 6 of 19 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/object_protocol.py
    function: generic_richcompare
    line: 2006
    evidence: A guess. Its rarest step here is taken by 6 of 19 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/constant.py
    function: ConstantVariable.get_real_python_backed_value
    line: 438
    evidence: A guess. Its rarest step here is taken by 6 of 19 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/constant.py
    function: ConstantVariable._fold
    line: 126
    evidence: A guess. Its rarest step here is taken by 6 of 19 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `a.intersection_update({True: None})` into a function under `@torch.compiler.disable`.'
    case: |
      import torch

      a = {1}


      @torch.compiler.disable
      def uncompiled():
          a.intersection_update({True: None})


      def program(x):
          t = x + 1
          uncompiled()
          return


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
