format: 2
title: '[dynamo] a global read after `globals()[name] = value` still has its old value'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - globals
  - setitem
  - with:view
  - with:write
  - aten:add
  - py:dict.__setitem__
  - py:globals
  - py:type dict
status: open
origin: fuzzer
statements: 2
where: out
eager: '2'
compiled: '1'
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
  - file: torch/_dynamo/symbolic_convert.py
    function: InstructionTranslatorBase._load_global
    line: 2601
    evidence: Only stores recorded in `symbolic_globals` are consulted before the real `f_globals` is read, so a pending write to the same dict, tracked as an ordinary dict after the graph break at `globals()`, is missed. The read should use that tracker, or break the graph when it is modified.
    certainty: read
  - file: torch/_dynamo/pgo.py
    function: update_automatic_dynamic
    line: 444
    evidence: Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/utils.py
    function: ChromiumEventLogger.log_instant_event
    line: 2500
    evidence: Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/pgo.py
    function: log_frame_dynamic_whitelist
    line: 723
    evidence: Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/pgo.py
    function: FrameStateSizeEntry.__ior__
    line: 418
    evidence: Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: likely
  workaround:
    description: Move `globals()['a'] = 2` into a function under `@torch.compiler.disable`.
    case: |
      import torch

      a = 1


      @torch.compiler.disable
      def uncompiled():
          globals()["a"] = 2


      def program(x):
          uncompiled()
          b = x + 1
          return a


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        b: "f32[2][1]cpu" = l_x_ + 1
        return ()
