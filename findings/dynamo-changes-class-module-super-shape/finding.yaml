format: 2
title: '[dynamo] replacing a class''s `forward` goes unnoticed for a module built in compiled code'
target: dynamo
kind: shape
severity: wrong-result
signature:
  target: dynamo
  symptom: shape
  needs:
  - add
  - caller:calls-again
  - d7
  - ones
  - aten:add
  - aten:gt
  - aten:local_scalar_dense
  - aten:unbind
  - py:caller changes class
  - py:caller retypes function
  - py:super
  - py:super.__init__
  - py:torch.Module
  - py:type Module
status: duplicate
duplicate_of: dynamo-inner-class-structure
note: The class's attributes get no source, and so no guard, when the instance was built in compiled code.
origin: fuzzer
statements: 1
where: out
eager: ()
compiled: (2,)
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
  - file: torch/_dynamo/variables/nn_module.py
    function: UnspecializedNNModuleVariable.call_function
    line: 1481
    evidence: '`forward` gets a source, and so a guard, only if the module instance has one; for a module built in the compiled code it is inlined unguarded. The source should be taken from the class whenever `self.cls_source` is set.'
    certainty: read
  - file: torch/_dynamo/variables/misc.py
    function: SuperVariable.call_method
    line: 305
    evidence: A guess. Its rarest step here is taken by 5 of 9 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/nn_module.py
    function: UnspecializedNNModuleVariable.tp_getattro_impl
    line: 1724
    evidence: A guess. Its rarest step here is taken by 5 of 9 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/torch.py
    function: TorchInGraphFunctionVariable.call_function
    line: 4179
    evidence: A guess. Its rarest step here is taken by 5 of 9 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/nn_module.py
    function: guard_to_detect_forward_monkeypatching
    line: 190
    evidence: A guess. Its rarest step here is taken by 5 of 9 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t2 = Scale(0.0)(x)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class Scale(torch.nn.Module):
          def __init__(self, factor):
              super().__init__()

          def forward(self, t):
              t1 = torch.ones(2)
              return t1


      @torch.compiler.disable
      def uncompiled(x):
          t2 = Scale(0.0)(x)
          return t2


      def program(x):
          t = x + 1
          t2 = uncompiled(x)
          return t2


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          out1 = run(x)
          Scale.forward = max
          out2 = run(x)
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        _log_api_usage_once = torch._C._log_api_usage_once('python.nn_module')
        ones: "f32[2][1]cpu" = torch.ones(2)
        return (ones,)
