format: 2
title: '[dynamo] rebinding a global goes unnoticed if it first held the same set as a closure variable'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - caller:calls-again
  - ge
  - aten:add
  - py:*
  - py:caller changes set
  - py:set.__ge__
  - py:type set
status: reported
upstream: https://github.com/pytorch/pytorch/pull/120861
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
  2.6.0: fixed
  2.11.0: reproduces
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
    evidence: It is cured if `is_from_attr_proxy_source(self.source) or isinstance(self.source, MappingProxyMappingSource) or (res` (line 1258) is taken as True. Its rarest step here is taken by 7 of 13 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/sets.py
    function: BaseSetVariable._richcompare_items
    line: 571
    evidence: It is cured if `op == '__ne__'` (line 571) is taken as True. Its rarest step here is taken by 11 of 13 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/eval_frame.py
    function: _TorchDynamoContext.__call__.<locals>.compile_wrapper
    line: 1427
    evidence: A guess. Its rarest step here is taken by 10 of 13 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_literal
    line: 3384
    evidence: It is cured if `isinstance(value, (list, set))` (line 3384) is taken as False. Its rarest step here is taken by 12 of 13 passing neighbours.
    certainty: shown
  workaround:
    description: Move `t1 = a >= b` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled():
          t1 = a >= b
          return t1


      def build(a):

          def program(x):
              t = x + 1
              t1 = uncompiled()
              return t1
          return program


      program = build({*()})


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          global b
          (x,) = inputs
          b = program.__closure__[0].cell_contents
          out1 = run(x)
          b = {0}
          out2 = run(x)
          return out2
  cure:
    knock_out: 'branch: torch/_dynamo/variables/builder.py:VariableBuilder._reuse_tracked_variable: True for is_from_attr_proxy_source(self.source) or isinstance(self.source, MappingProxyMappingSource) or (result.source is not None and (is_from_attr_proxy_source(result.source) or isinstance(result.source, MappingProxyMappingSource)))'
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
