format: 2
title: '[dynamo] returning a new frozenset of tensors raises ''frozenset not in co_names'' unless the function names `frozenset`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: AssertionError: frozenset not in co_names @ torch/_dynamo/codegen.py:create_load_global'
  needs:
  - add
  - frozenset
  - ones
  - symmetric_difference
  - aten:add
  - aten:ones
  - aten:unbind
  - py:frozenset
  - py:frozenset.symmetric_difference
  - py:type frozenset
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'AssertionError: frozenset not in co_names'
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
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/codegen.py", line 175, in call_reconstruct
    File "torch/_dynamo/variables/base.py", line 3636, in guarded_method
    File "torch/_dynamo/variables/sets.py", line 1226, in reconstruct
    File "torch/_dynamo/codegen.py", line 198, in add_push_null
    File "torch/_dynamo/variables/sets.py", line 1229, in <lambda>
    File "torch/_dynamo/codegen.py", line 582, in create_load_global
  AssertionError: frozenset not in co_names
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/codegen.py
    function: PyCodegen.create_load_global
    line: 582
    evidence: The error comes through this line. It is cured if `name not in self.code_options['co_names']` (line 581) is taken as False. Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/sets.py
    function: FrozensetVariable.reconstruct
    line: 1229
    evidence: The error comes through this line. Its rarest step here is taken by 1 of 7 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/sets.py
    function: BaseSetVariable.symmetric_difference
    line: 408
    evidence: A guess. Its rarest step here is taken by 1 of 7 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/sets.py
    function: FrozensetVariable.symmetric_difference
    line: 1276
    evidence: A guess. Its rarest step here is taken by 1 of 7 passing neighbours.
    certainty: guess
  - file: torch/_meta_registrations.py
    function: meta_ones
    line: 6268
    evidence: A guess. Its rarest step here is taken by 2 of 7 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t2 = a.symmetric_difference(t1)` into a function under `@torch.compiler.disable`.
    case: |
      import torch

      a = frozenset()


      @torch.compiler.disable
      def uncompiled(t1):
          t2 = a.symmetric_difference(t1)
          return t2


      def program(x):
          t = x + 1
          t1 = torch.ones(2)
          t2 = uncompiled(t1)
          return t2


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/codegen.py:PyCodegen.create_load_global: False for name not in self.code_options[''co_names'']'
  stage: Dynamo's graph, or the guards and bytecode around it
