format: 2
title: '[dynamo] `dict.items` with `dict.keys` and `dict_items.__gt__` gives a wrong result (NotImplementedType instead of False)'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - __gt_
  - add
  - items
  - keys
  - aten:add
  - py:dict.items
  - py:dict.keys
  - py:dict_items.__gt__
  - py:type dict
  - py:type dict_items
  - py:type dict_keys
  - py:type method-wrapper
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: 'False'
compiled: NotImplementedType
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
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.tp_richcompare_impl
    line: 4657
    evidence: A guess. Its rarest step here is taken by 5 of 16 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: _safe_c_slots
    line: 187
    evidence: A guess. Its rarest step here is taken by 7 of 16 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/base.py
    function: VariableTracker.get_real_python_backed_value
    line: 2983
    evidence: A guess. Its rarest step here is taken by 5 of 16 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.dict_keys
    line: 682
    evidence: A guess. Its rarest step here is taken by 9 of 16 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/constant.py
    function: ConstantVariable.with_source_location
    line: 434
    evidence: A guess. Its rarest step here is taken by 8 of 16 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = a.__gt__({}.keys())` into a function under `@torch.compiler.disable`.
    case: |
      import torch

      a = {}.items()


      @torch.compiler.disable
      def uncompiled():
          t1 = a.__gt__({}.keys())
          return t1


      def program(x):
          t = x + 1
          t1 = uncompiled()
          return t1


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
