format: 2
title: '[dynamo] `__ror__` of two mapping proxies returns `NotImplemented` instead of a dict'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - MappingProxyType
  - __ror_
  - add
  - aten:add
  - py:mappingproxy.__ror__
  - py:type dict
  - py:type mappingproxy
  - py:type method-wrapper
  - py:types.MappingProxyType
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: dict of []
compiled: NotImplementedType
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/dicts.py
    function: MappingProxyVariable.call_method
    line: 1361
    evidence: '`__ror__` is forwarded to the wrapped dict with the other proxy still wrapped, and the dict answers `NotImplemented` to what is not a dict. Both operands should be unwrapped before `|` is applied.'
    certainty: read
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.nb_or_impl
    line: 975
    evidence: A guess. Its rarest step here is taken by 5 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: pydict_check
    line: 133
    evidence: A guess. Its rarest step here is taken by 5 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/object_protocol.py
    function: _has_custom_call_method
    line: 2533
    evidence: A guess. Its rarest step here is taken by 5 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: MappingProxyVariable.python_type
    line: 1306
    evidence: A guess. Its rarest step here is taken by 7 of 11 passing neighbours.
    certainty: guess
  workaround:
    description: Move `return types.MappingProxyType({}).__ror__(types.MappingProxyType({}))` into a function under `@torch.compiler.disable`.
    case: |
      import types
      import torch


      @torch.compiler.disable
      def uncompiled():
          return types.MappingProxyType({}).__ror__(types.MappingProxyType({}))


      def program(x):
          t = x + 1
          return uncompiled()


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
