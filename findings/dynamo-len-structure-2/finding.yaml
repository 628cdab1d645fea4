format: 2
title: '[dynamo] an object stays truthy after the caller gives its class a `__len__` that makes it empty'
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
  - py:caller __len__
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: '2'
compiled: Box with []
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/object_protocol.py
    function: generic_is_true
    line: 497
    evidence: An object whose class has no `__bool__` or `__len__` is taken as true with no guard that they stay absent. A fix needs that guard and must also refresh `_tp_type` in variables/base.py, whose cached slot table hides the new `__len__` from a recompilation.
    certainty: read
  - file: torch/_dynamo/symbolic_convert.py
    function: generic_jump.<locals>.inner
    line: 997
    evidence: It is cured if `truth_fn(result.as_python_constant())` (line 997) is taken as False. Its rarest step here is taken by 10 of 16 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/object_protocol.py
    function: pymapping_size
    line: 442
    evidence: A guess. Its rarest step here is taken by 10 of 16 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedClassVariable.call_function
    line: 1877
    evidence: A guess. Its rarest step here is taken by 12 of 16 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/functions.py
    function: _bind_args_with_spec
    line: 387
    evidence: A guess. Its rarest step here is taken by 12 of 16 passing neighbours.
    certainty: guess
  workaround:
    description: Move `return Box(2, 1) or 2` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class Box:
          def __init__(self, a, b):
              pass


      @torch.compiler.disable
      def uncompiled():
          return Box(2, 1) or 2


      def program(x):
          t = x + 1
          return uncompiled()


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          global g14
          (x,) = inputs
          out1 = run(x)
          Box.__len__ = lambda self: False
          out2 = run(x)
          return out2
  cure:
    knock_out: 'branch: torch/_dynamo/symbolic_convert.py:generic_jump.<locals>.inner: False for truth_fn(result.as_python_constant())'
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
