format: 2
title: '[aot_eager] `scan` gives a wrong gradient ([0.5403023, -0.4161468] instead of [-0.4161468, -0.9899925]), given `no_grad` around the call and a write by the caller'
target: aot_eager
kind: grad
severity: wrong-result
signature:
  target: aot_eager
  symptom: grad
  needs:
  - caller:no_grad
  - caller:write
  - mul
  - scan
  - aten:empty_strided
  - aten:select_copy
  - aten:zeros_like
status: open
origin: fuzzer
statements: 2
where: inputs[0].grad
eager: '[-0.4161468, -0.9899925]'
compiled: '[0.5403023, -0.4161468]'
evidence: 'Distance from float64: eager 8.08e-09, target 0.956.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: 'raises: DataDependentOutputException'
  inductor, dynamic: 'raises: DataDependentOutputException'
reliability: always
device: cpu
results:
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_higher_order_ops/scan.py
    function: trace_scan
    line: 533
    evidence: A guess. Its rarest step here is taken by 2 of 3 passing neighbours.
    certainty: guess
  - file: torch/_higher_order_ops/scan.py
    function: scan_functionalize
    line: 1145
    evidence: A guess. Its rarest step here is taken by 2 of 3 passing neighbours.
    certainty: guess
  - file: torch/_higher_order_ops/scan.py
    function: scan_proxy_mode
    line: 1094
    evidence: A guess. Its rarest step here is taken by 2 of 3 passing neighbours.
    certainty: guess
  - file: torch/_subclasses/functional_tensor.py
    function: dispatch_functionalize.<locals>.inner
    line: 827
    evidence: A guess. Its rarest step here is taken by 2 of 3 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/higher_order_ops.py
    function: ScanHigherOrderVariable._call_function
    line: 3267
    evidence: A guess. Its rarest step here is taken by 2 of 3 passing neighbours.
    certainty: guess
  workaround:
    description: Move `a, b = torch._higher_order_ops.scan(step, y, x)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(step, y, x):
          a, b = torch._higher_order_ops.scan(step, y, x)
          return b


      def program(x, y):

          def step(carry, row):
              t1 = carry * 0.5
              t2 = row.sin()
              return t1, t2
          b = uncompiled(step, y, x)
          return b


      def make_inputs():
          x = torch.tensor([1.0, 2.0], requires_grad=True)
          y = torch.tensor([1.0, 2.0])
          return x, y


      def drive(run, inputs):
          x, y = inputs
          out = run(x, y)
          with torch.no_grad():
              x.add_(1)
          out.sum().backward()
          return out
  stage: AOTAutograd's backward graph, or the wrapper that calls it
  listing: |-
    def forward(self, flip_1: "f32[2][1]cpu", tangents_1: "f32[2][1]cpu"):
        flip: "f32[2][1]cpu" = torch.ops.aten.flip.default(tangents_1, [0])
        scan_combine_graph_1 = self.scan_combine_graph_1
        zeros: "f32[2][1]cpu" = torch.ops.aten.zeros.default([2], dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
        scan_1 = torch.ops.higher_order.scan(scan_combine_graph_1, [zeros], [flip, flip_1], ())
        getitem_3: "f32[2][1]cpu" = scan_1[1]
        flip_2: "f32[2][1]cpu" = torch.ops.aten.flip.default(getitem_3, [0])
        return (None, flip_2)
        def forward(self, arg0_1: "f32[2][1]cpu", arg1_1: "f32[][]cpu", arg2_1: "f32[][]cpu"):
            cos: "f32[][]cpu" = torch.ops.aten.cos.default(arg2_1)
            mul: "f32[][]cpu" = torch.ops.aten.mul.Tensor(arg1_1, cos)
            mul_1: "f32[2][1]cpu" = torch.ops.aten.mul.Tensor(arg0_1, 0.5)
            return [mul_1, mul]
