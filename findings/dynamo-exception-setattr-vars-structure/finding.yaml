format: 2
title: '[dynamo] `exception.__setattr__` with `vars` and `raise` gives a wrong result (dict of [] instead of dict of [''codes''])'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - vars
  - aten:add
  - py:__dict__
  - py:except
  - py:exception.__setattr__
  - py:raise
  - py:type dict
  - py:type exception
status: duplicate
duplicate_of: dynamo-new-vars-structure
note: The attributes of an object built in compiled code are lost when only its `__dict__` escapes.
origin: fuzzer
statements: 4
where: out.structure
eager: dict of ['codes']
compiled: dict of []
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: cannot-run
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedExceptionObjectVariable.__init__
    line: 4977
    evidence: A guess. Its rarest step here is taken by 12 of 15 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builtin.py
    function: BuiltinVariable.call_vars
    line: 1790
    evidence: A guess. Its rarest step here is taken by 7 of 15 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: DunderDictVariable.install_dict_keys_match_guard
    line: 2090
    evidence: A guess. Its rarest step here is taken by 2 of 15 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: SideEffectsProxyDict.side_effects_table
    line: 1948
    evidence: A guess. Its rarest step here is taken by 2 of 15 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/descriptors.py
    function: GetSetDescriptorVariable.__init__
    line: 1246
    evidence: A guess. Its rarest step here is taken by 14 of 15 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `try: raise Problem() except Exception as error: a = vars(error)` into a function under `@torch.compiler.disable`.'
    case: |
      import torch


      class Problem(Exception):
          def __init__(self):
              self.codes = ()


      @torch.compiler.disable
      def uncompiled():
          try:
              raise Problem()
          except Exception as error:
              a = vars(error)
          return a


      def program(x):
          t = x + 1
          a = uncompiled()
          return a


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
