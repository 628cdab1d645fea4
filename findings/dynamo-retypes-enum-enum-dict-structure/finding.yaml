format: 2
title: '[dynamo] changing an argument goes unnoticed if it was first an enum member also read as a global'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - caller:calls-again
  - aten:add
  - py:caller retypes Enum
  - py:enum.Enum
  - py:type Enum
  - py:type dict
status: duplicate
duplicate_of: dynamo-changes-set-set-ge-value
origin: fuzzer
statements: 1
where: out.structure
eager: dict of ['Color', 'type']
compiled: dict of ['Color']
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
  - file: torch/_dynamo/guards.py
    function: make_dupe_guard
    line: 7424
    evidence: When one object is reached through both a local and a global source, no aliasing guard is returned, yet `VariableBuilder._reuse_tracked_variable` still reuses the first tracker and leaves the second source unguarded. The two sources need an aliasing guard, or an `ID_MATCH` each.
    certainty: read
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder._reuse_tracked_variable
    line: 1258
    evidence: It is cured if `is_from_attr_proxy_source(self.source) or isinstance(self.source, MappingProxyMappingSource) or (res` (line 1258) is taken as True. Its rarest step here is taken by 9 of 21 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.NOT_PRESENT_IN_GENERIC_DICT
    line: 2666
    evidence: A guess. Its rarest step here is taken by 5 of 21 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.resolve_type_attr
    line: 4296
    evidence: A guess. Its rarest step here is taken by 9 of 21 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/hashable.py
    function: HashableTracker.__eq__
    line: 206
    evidence: It is cured if `isinstance(self.vt, TensorVariable) or isinstance(other.vt, TensorVariable)` (line 206) is taken as True. Its rarest step here is taken by 10 of 21 passing neighbours.
    certainty: shown
  workaround:
    description: 'Move `return {Color.BLUE: 3, a: 2}` into a function under `@torch.compiler.disable`.'
    case: |
      import enum
      import torch


      class Color(enum.Enum):
          BLUE = 1


      class Access:
          pass


      @torch.compiler.disable
      def uncompiled(a):
          return {Color.BLUE: 3, a: 2}


      def program(x, a):
          value = x + 1
          return uncompiled(a)


      def make_inputs():
          x = torch.ones(2)
          a = Color.BLUE
          return x, a


      def drive(run, inputs):
          x, a = inputs
          out1 = run(x, a)
          a = Access
          out2 = run(x, a)
          return out2
  cure:
    knock_out: 'branch: torch/_dynamo/variables/builder.py:VariableBuilder._reuse_tracked_variable: True for is_from_attr_proxy_source(self.source) or isinstance(self.source, MappingProxyMappingSource) or (result.source is not None and (is_from_attr_proxy_source(result.source) or isinstance(result.source, MappingProxyMappingSource)))'
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        value: "f32[2][1]cpu" = l_x_ + 1
        return ()
