format: 2
title: '[dynamo] `dict.items` with `dict_items.__gt__` and `torch.graph_break` gives a wrong result (NotImplementedType instead of False)'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - __gt_
  - add
  - graph_break
  - items
  - aten:add
  - py:dict.items
  - py:dict_items.__gt__
  - py:torch.graph_break
  - py:type dict
  - py:type dict_items
  - py:type method-wrapper
status: open
origin: fuzzer
statements: 3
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
    evidence: A guess. Its rarest step here is taken by 5 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: _safe_c_slots
    line: 187
    evidence: A guess. Its rarest step here is taken by 7 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/functions.py
    function: SkipFunctionVariable.call_function
    line: 2990
    evidence: It is cured if `self.value in RE_CONSTANT_FOLD_FNS and all((a.is_python_constant() for a in args)) and all((v.is_pyt` (line 2990) is taken as True. Its rarest step here is taken by 15 of 17 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/base.py
    function: VariableTracker.get_real_python_backed_value
    line: 2983
    evidence: A guess. Its rarest step here is taken by 5 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/symbolic_convert.py
    function: InstructionTranslatorBase.create_resume
    line: 3665
    evidence: A guess. Its rarest step here is taken by 15 of 17 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = a.__gt__({}.items())` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(a):
          t1 = a.__gt__({}.items())
          return t1


      def program(x):
          a = {}.items()
          torch._dynamo.graph_break()
          t = x + 1
          t1 = uncompiled(a)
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
