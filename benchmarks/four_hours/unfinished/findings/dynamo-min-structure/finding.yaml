format: 2
title: '[dynamo] `min` of a number and a tensor returns a tensor even when the number is smaller'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - min
  - aten:add
  - aten:local_scalar_dense
  - aten:lt
  - py:min
status: open
origin: fuzzer
statements: 1
where: out
eager: '1'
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
  - file: torch/_dynamo/variables/builtin.py
    function: BuiltinVariable._call_min_max_binary
    line: 2301
    evidence: '`min` of a number and a tensor is replaced by `torch.clamp`, which always gives a tensor, whereas Python returns the number itself when that wins. Keeping the type needs a graph break on the comparison.'
    certainty: read
  - file: torch/_dynamo/variables/builtin.py
    function: BuiltinVariable._call_min_max_seq
    line: 2208
    evidence: It is cured if `len(items) == 1` (line 2208) is taken as True. Its rarest step here is taken by 1 of 3 passing neighbours.
    certainty: shown
  - file: torch/_subclasses/fake_tensor.py
    function: FakeTensorMode._dispatch_impl
    line: 3856
    evidence: Its rarest step here is taken by 0 of 3 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/builder.py
    function: SourcelessBuilder.create_internal_torch_function
    line: 5839
    evidence: Its rarest step here is taken by 0 of 3 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/torch.py
    function: TorchInGraphFunctionVariable._get_handlers.<locals>.handle_torch_tensor
    line: 2886
    evidence: A guess. Its rarest step here is taken by 1 of 3 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t2 = min(1, t1)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(t1):
          t2 = min(1, t1)
          return t2


      def program(x):
          t = x + 1
          t1 = torch.tensor(2.0)
          t2 = uncompiled(t1)
          return t2


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        tensor: "f32[][]cpu" = torch.tensor(2.0)
        clamp: "f32[][]cpu" = torch.clamp(tensor, max = 1)
        return (clamp,)
