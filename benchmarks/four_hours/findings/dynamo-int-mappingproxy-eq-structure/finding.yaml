format: 2
title: '[dynamo] `mappingproxy.__eq__` with `dict` and `method-wrapper` gives a wrong result (NotImplementedType instead of False)'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - MappingProxyType
  - __eq_
  - add
  - aten:add
  - py:mappingproxy.__eq__
  - py:type dict
  - py:type mappingproxy
  - py:type method-wrapper
  - py:types.MappingProxyType
aliases:
- target: dynamo
  symptom: structure
  needs:
  - MappingProxyType
  - __eq_
  - add
  - aten:add
  - py:int
  - py:mappingproxy.__eq__
  - py:type dict
  - py:type mappingproxy
  - py:type method-wrapper
  - py:types.MappingProxyType
status: open
origin: fuzzer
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
  - file: torch/_dynamo/variables/object_protocol.py
    function: _has_custom_call_method
    line: 2532
    evidence: It is cured if `'call_method' in cls.__dict__` (line 2532) is taken as False. Its rarest step here is taken by 4 of 14 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/dicts.py
    function: MappingProxyVariable.python_type
    line: 1306
    evidence: A guess. Its rarest step here is taken by 6 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: MappingProxyVariable.call_method
    line: 1361
    evidence: A guess. Its rarest step here is taken by 4 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedClassVariable.call_function
    line: 2206
    evidence: A guess. Its rarest step here is taken by 8 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: MappingProxyVariable.__init__
    line: 1303
    evidence: A guess. Its rarest step here is taken by 8 of 14 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t3 = t2.__eq__(1)` into a function under `@torch.compiler.disable`.
    case: |
      import types
      import torch


      @torch.compiler.disable
      def uncompiled(t2):
          t3 = t2.__eq__(1)
          return t3


      def program(x):
          t1 = x + 1
          t2 = types.MappingProxyType({"d": t1})
          t3 = uncompiled(t2)
          return t3


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/variables/object_protocol.py:_has_custom_call_method: False for ''call_method'' in cls.__dict__'
    spares:
    - torch/_dynamo/variables/dicts.py:MappingProxyVariable.call_method
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        add: "f32[2][1]cpu" = l_x_ + 1
        return ()
